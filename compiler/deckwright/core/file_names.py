"""Names of files that this system can hold."""

import os
import re

_HAS_DEVICES = os.name == "nt"
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def file_stem(name: str) -> str:
    """An id as the name of a file or folder. Windows keeps `aux` and a few more for its devices,
    with any ending. Elsewhere they stay as they are, since programs rely on those paths."""
    return f"id.{name}" if _HAS_DEVICES and _DEVICE.fullmatch(name) else name
