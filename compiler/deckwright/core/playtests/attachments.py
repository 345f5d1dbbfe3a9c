"""What a playtest or a replay can hand back to be written as a file."""

from typing import TypeAlias

from deckwright.core.playtests.replay import ReplayPage
from deckwright.core.scene import Scene

Attachment: TypeAlias = Scene | ReplayPage
