"""Turns a playtest's attachments into files that stand alone."""

from deckwright.core.playtests.attachments import Attachment
from deckwright.output.svg import standalone_svg


def rendered(attachment: Attachment) -> tuple[str, bytes]:
    """The file's suffix, and its bytes."""
    return ".svg", standalone_svg(attachment)
