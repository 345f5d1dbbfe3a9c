"""Who stands where, and which hatchways are open."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import Edge
from deckwright.boarding.documents.cards import Side

if TYPE_CHECKING:
    from deckwright.boarding.board.geometry.space import Space


@dataclass(frozen=True)
class Standing:
    """A model on the table."""

    id: str
    side: Side
    unit: str
    base: Disc

    def is_with(self, other: "Standing") -> bool:
        """Whether they are of one unit."""
        return (self.side, self.unit) == (other.side, other.unit)


@dataclass(frozen=True)
class Position:
    battlefield: Battlefield
    open_edges: frozenset[Edge]
    models: tuple[Standing, ...]

    @property
    def space(self) -> "Space":
        return space_of(self.battlefield, self.open_edges)

    def blockers(self, viewer: Standing, target: Standing) -> list[Disc]:
        """The bases that block sight: all but the viewer's own and those of the target's unit."""
        others = (model for model in self.models if model.id != viewer.id)
        return [model.base for model in others if not model.is_with(target)]
