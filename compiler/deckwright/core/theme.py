"""The theme part: how a pack's cards and sheets look."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Theme:
    design: str
    accents: tuple[tuple[str, str], ...] = ()  # name and colour
