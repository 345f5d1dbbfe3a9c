"""What terms say that they can change. Provers and bots ask this, and never a term's class."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Touch:
    """One change that a term can make. Each game's vocabulary has its own sorts."""


@dataclass(frozen=True)
class Anything(Touch):
    """What a term that declares nothing is taken to change. Beside it, nothing is proven."""
