"""Names of files that every system can hold."""

import re

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def file_stem(name: str) -> str:
    """An id as the name of a file or folder. Windows keeps `aux` and a few more for its devices,
    with any ending; they are avoided everywhere, since what is made on a Mac is sent to a PC."""
    return f"id.{name}" if _DEVICE.fullmatch(name) else name
