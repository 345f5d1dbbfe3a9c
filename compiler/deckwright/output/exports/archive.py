"""One zip of the PDFs and the website, for players."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNIX, _READABLE = 3, 0o100644 << 16


def zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    """The files in one folder, in the same bytes on any day and any system."""
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        for path in sorted(files):
            member = ZipInfo(f"{folder}/{path}")
            member.create_system, member.external_attr = _UNIX, _READABLE
            writer.writestr(member, files[path], ZIP_DEFLATED)
    return archive.getvalue()
