"""Builds layouts for `deckwright pieces`, and writes their bills as a table, JSON or YAML."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import click
import yaml

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import build_battlefield, build_from
from deckwright.boarding.board.explicit import Line, explicit_form, placed_pieces
from deckwright.boarding.board.grid import Vertex, written
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.board.terrain_kit import sets_of, terrain_kit_of
from deckwright.boarding.checks.shortage import shortages
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import TerrainSet
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, suggest
from deckwright.core.english import counted
from deckwright.pipeline.project import Project

_SHORTAGES = (codes.SHORT_OF_PIECES, codes.SHORT_OF_PILLARS)
_PLACES_IN_A_LINE = 4


@dataclass(frozen=True)
class Built:
    layout: Layout
    battlefield: Battlefield
    sets: Mapping[str, int]
    shortages: tuple[Diagnostic, ...] = ()  # of other sets than the layout's own


def build_all(
    project: Project, sets: Mapping[str, int]
) -> tuple[dict[str, Built], list[Diagnostic]]:
    """Every layout that can be built, from `sets` if there are any, and all the problems."""
    project.check()
    built = {}
    for layout in project.documents(Layout):
        _need_sets(sets, project.context(project.views[layout.address.pack]))
        if one := project.apply(partial(_build, sets), layout):
            built[project.key(layout)] = one
    tried = [shortage for one in built.values() for shortage in one.shortages]
    diagnostics = [
        one
        for one in project.diagnostics(*tried)
        if not sets or one.code not in _SHORTAGES or one in tried
    ]
    return built, diagnostics


def _need_sets(sets: Mapping[str, int], context: Context) -> None:
    for name in sets:
        known = context.all("boarding/terrain-set", TerrainSet)
        if not any(name in (one.id, str(one.address), one.replaces) for one in known):
            hint = suggest(name, (one.id for one in known))
            problem = f"there is no terrain set `{name}`{hint and '; ' + hint}"
            raise click.BadParameter(problem, param_hint="--terrain")


def _build(sets: Mapping[str, int], layout: Layout, context: Context) -> Built:
    if not sets:
        return Built(layout, context.derive(build_battlefield, layout), sets_of(layout))
    battlefield = build_from(
        terrain_kit_of(sets, context), layout, context.derive(draft_of, layout)
    )
    return Built(layout, battlefield, sets, tuple(shortages(layout, battlefield, sets, context)))


def as_record(built: Built, *, freeze: bool) -> dict[str, Any]:
    field = built.battlefield
    record = {
        "pieces": placed_pieces(field),
        "wall_ends": field.wall_ends,
        "bill": field.bill,
        "missing": field.missing,
    }
    return record | ({"frozen": as_yaml(built) + "\n"} if freeze else {})


def as_table(key: str, built: Built) -> str:
    field = built.battlefield
    sets = ", ".join(f"{count} × {name}" for name, count in built.sets.items())
    boards = counted(len(field.grid.boards), "board")
    lines = [f"{click.style(key, bold=True)}: {boards}, from {sets}"]
    if field.bill:
        lines.append(
            click.style(f"  {'piece':<12} {'used':>4} {'box':>4} {'short':>5}  where", dim=True)
        )
    for code, count in field.bill.items():
        short = f"{field.missing.get(code, ''):>5}"
        short = click.style(short, fg="red", bold=True) if code in field.missing else short
        places = _places(code, field)
        rows = range(0, len(places), _PLACES_IN_A_LINE)
        where = f"\n{'':32}".join("  ".join(places[at : at + _PLACES_IN_A_LINE]) for at in rows)
        lines.append(
            f"  {code:<12} {count:>4} {field.kit.count(code):>4} {short}  {where}".rstrip()
        )
    return "\n".join(lines)


def _places(code: str, field: Battlefield) -> list[str]:
    if code in (PILLAR_HALF, WALL_END):
        return list(map(_tight, field.wall_ends if code == WALL_END else ()))
    return [f"{_tight(one.start)}-{_tight(one.end)}" for one in field.pieces if one.code == code]


def _tight(vertex: Vertex) -> str:
    return written(vertex).replace(" ", "")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_Dumper.add_representer(
    Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def as_yaml(built: Built) -> str:
    fields = explicit_form(built.layout, built.battlefield, built.sets)
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96).rstrip()
