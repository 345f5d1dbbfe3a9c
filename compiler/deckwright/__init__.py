"""Deckwright compiles tabletop content.

The names here, and those that the manual's page on the Python API lists, are public. Every other
module is private, and may change in any release.
"""

TYPE_CHECKING = False  # until `typing` was imported, Ctrl-C would print a traceback
if TYPE_CHECKING:
    from deckwright._api import Content, ContentError, Diagnostic, Report, build, check, load

__all__ = ["Content", "ContentError", "Diagnostic", "Report", "build", "check", "load"]


def __getattr__(name: str) -> object:
    # The command line starts here too, and must not pay for what it does not use.
    if name not in __all__:
        raise AttributeError(f"module 'deckwright' has no attribute {name!r}")
    from deckwright import _api

    return getattr(_api, name)
