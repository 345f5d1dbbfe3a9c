"""Unit Coherency."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import Space
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.positions import is_close

COHERENCY = 2
LARGE_UNIT = 7  # from this size on, each model needs two squadmates near


def why_incoherent(space: Space, unit: BattleUnit) -> str | None:
    near = _neighbours(space, tuple(model.base for model in unit.models))
    needed = _needed(len(near))
    for model, mates in zip(unit.models, near, strict=True):
        if len(mates) < needed:
            squadmates = "a squadmate" if needed == 1 else "two squadmates"
            return f'`{model.id}` is not within 2" of {squadmates}'
    if near and len(_group(near, 0)) < len(near):
        return f"`{unit.id}` would be split into groups"
    return None


def is_coherent(space: Space, bases: Sequence[Disc]) -> bool:
    near = _neighbours(space, tuple(bases))
    is_whole = not near or len(_group(near, 0)) == len(near)
    return is_whole and all(len(mates) >= _needed(len(near)) for mates in near)


def straggler(space: Space, unit: BattleUnit) -> BattleModel:
    """The model best spared: of the smallest group, one whose loss leaves the rest together."""
    bases = tuple(model.base for model in unit.models)
    near = _neighbours(space, bases)

    def worth(index: int) -> tuple[int, ...]:
        is_link = not is_coherent(space, bases[:index] + bases[index + 1 :])
        has_mates = len(near[index]) >= _needed(len(near))
        return len(_group(near, index)), is_link, has_mates, -index

    return unit.models[min(range(len(bases)), key=worth)]


def _needed(models: int) -> int:
    return min(models - 1, 2 if models >= LARGE_UNIT else 1)


@lru_cache(maxsize=256)
def _neighbours(space: Space, bases: tuple[Disc, ...]) -> list[set[int]]:
    near: list[set[int]] = [set() for _ in bases]
    for (first, one), (second, other) in combinations(enumerate(bases), 2):
        if is_close(one, other, COHERENCY) and space.within(one, other, COHERENCY):
            near[first].add(second)
            near[second].add(first)
    return near


def _group(near: list[set[int]], start: int) -> set[int]:
    group, edge = {start}, {start}
    while edge:
        edge = {mate for index in edge for mate in near[index]} - group
        group |= edge
    return group
