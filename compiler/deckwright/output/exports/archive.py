"""One zip of the PDFs and the website, for players."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNIX, _READABLE = 3, 0o100644 << 16


def for_players(built: Mapping[str, bytes]) -> dict[str, bytes]:
    """The site at the top, where its index is seen first, and each PDF once."""
    site = {
        path.removeprefix("site/"): data for path, data in built.items() if path.startswith("site/")
    }
    in_site = set(site.values())
    return site | {path: data for path, data in built.items() if data not in in_site}


def zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    """The files in one folder, in the same bytes on any day and any system."""
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        for path in sorted(files):
            member = ZipInfo(f"{folder}/{path}")
            member.create_system, member.external_attr = _UNIX, _READABLE
            writer.writestr(member, files[path], ZIP_DEFLATED)
    return archive.getvalue()
