"""Turns a playtest's attachments into files that stand alone."""

from deckwright.core.playtests.attachments import Attachment
from deckwright.core.scene import Scene
from deckwright.output.replay import replay_html
from deckwright.output.svg import standalone_svg


def rendered(attachment: Attachment) -> tuple[str, bytes]:
    """The file's suffix, and its bytes."""
    if isinstance(attachment, Scene):
        return ".svg", standalone_svg(attachment)
    return ".html", replay_html(attachment)
