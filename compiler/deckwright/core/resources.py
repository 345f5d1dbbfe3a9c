"""Finds the folders that ship with the package."""

from functools import cache
from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent.parent


@cache
def bundled(folder: Literal["content", "docs", "schemas", "site"]) -> Path:
    """A shipped folder: the repository's own in a checkout, else the wheel's copy."""
    installed = PACKAGE / "_data" / folder
    return installed if installed.is_dir() else PACKAGE.parent.parent / folder
