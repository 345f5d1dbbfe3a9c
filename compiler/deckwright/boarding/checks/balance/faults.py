"""The checks of a mission against its map. Each reports only what it has proved."""

from collections.abc import Iterator
from itertools import combinations
from math import inf

from deckwright.boarding.board.battlefield import Battlefield, Marker
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.board.geometry.space import space_of
from deckwright.boarding.board.grid import Zone, written
from deckwright.boarding.checks.balance import codes
from deckwright.boarding.checks.balance.access import Ground, ground_of, zones_named
from deckwright.boarding.checks.balance.ground import SMALLEST_BASE
from deckwright.boarding.checks.balance.reach import Reach
from deckwright.boarding.checks.balance.report import USUAL_MOVE, graph_of
from deckwright.boarding.checks.balance.symmetry import mismatch
from deckwright.boarding.checks.mission.bounds import most_vp
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, EntryZones, Mission, other
from deckwright.boarding.vocabulary.in_force import own_cards
from deckwright.boarding.vocabulary.touches import MovesUnit
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import listed
from deckwright.core.model import walk
from deckwright.core.rules.terms import Name, touches_in

_WAY_IN = "put a hatchway in a wall on the way"
_IF_MEANT = "if it is meant, add `silence: {out-of-reach: your reason}`"


def check_map(mission: Mission, context: Context) -> None:
    """A fault that explains later ones ends the check, so that one mistake is reported once."""
    ground = context.derive(ground_of, mission)
    problems = [*_buried_markers(ground.battlefield), *_entry_problems(mission, ground)]
    if not problems and not ground.attacker.uncertain:
        problems = list(_cut_off_zones(mission, ground)) or list(_unreached(mission, ground))
    if not problems and mission.symmetric:
        rules = (mission.rules, mission.scoring, own_cards(mission, context))
        # The twin of a rule that names a place may be one in text only.
        has_text = ground.attacker.uncertain or not all(s.has_data for s in mission.scoring)
        if found := mismatch(mission, ground, () if has_text else set(walk(rules, Name))):
            problems = [codes.MAP_NOT_SYMMETRIC.at(mission.key_at("symmetric"), **found._asdict())]
    elif not problems and mission.even:
        problems = list(_uneven(mission, ground, context))
    context.report(*problems)


def _buried_markers(battlefield: Battlefield) -> Iterator[Diagnostic]:
    space = space_of(battlefield)
    for marker in battlefield.markers:
        solid = space.obstruction(Disc(marker.centre, 0.01))
        if solid and solid.obstacle != "astride":
            door = solid.obstacle == "closed-hatchway"
            yield codes.MARKER_IN_SOLID.at(
                marker.span,
                marker=marker.name,
                solid="the gap between the boards" if solid.obstacle == "rim" else solid,
                repair="move it into a zone" + (", or open the hatchway" if door else ""),
            )


def _entry_problems(mission: Mission, ground: Ground) -> Iterator[Diagnostic]:
    battlefield = ground.battlefield
    entries = [(side, zones) for side in SIDES for zones in mission.entry_zones.of(side)]
    for (side, first), (later_side, second) in combinations(entries, 2):
        shared = set(_zones(first, ground)).intersection(_zones(second, ground))
        at_once = None in (first.only, second.only) or first.only == second.only
        one_underdog = first.underdog and second.underdog and side != later_side
        if shared and at_once and not one_underdog:
            yield codes.ENTRY_ZONES_OVERLAP.at(
                second.region.span,
                point=_middle(min(shared)),
                first=f"in the {side.title()}'s `{first.region}`",
                second=f"in the {later_side.title()}'s `{second.region}`",
            ).see_also(first.region.span, "the first is here")
    for side, entry in entries:
        for zone in _zones(entry, ground):
            if zone in ground.of(side).barred and not ground.of(side).uncertain:
                why = f"a rule makes it inaccessible to the {side.title()}"
                repair = "take the zone out of one of the two regions"
            elif not _holds_a_base(battlefield, zone):
                why = f"it has no room for even a {SMALLEST_BASE:g} mm base"
                repair = "move the entry zone, or the terrain in it"
            else:
                continue
            where = f"the entry zone at {_middle(zone)}"
            yield codes.NO_ROOM_TO_ENTER.at(entry.region.span, where=where, why=why, repair=repair)
            break
    for garrison in mission.must_start:
        access, zones = ground.of(garrison.side), zones_named([garrison.region], battlefield)
        if zones and set(zones) <= set(access.barred) and not access.uncertain:
            yield codes.NO_ROOM_TO_ENTER.at(
                garrison.region.span,
                where=f"`{garrison.region}`",
                why=f"a rule makes it inaccessible to the {garrison.side.title()}",
                repair="name another region",
            )


def _holds_a_base(battlefield: Battlefield, zone: Zone) -> bool:
    box = battlefield.grid.zone_box(zone)
    middle = Disc(box.centre, SMALLEST_BASE / 2)
    if box.width >= SMALLEST_BASE and not space_of(battlefield).obstruction(middle):
        return True
    from deckwright.boarding.checks.balance.landing import holds_a_base

    return holds_a_base(battlefield, box, SMALLEST_BASE)


def _cut_off_zones(mission: Mission, ground: Ground) -> Iterator[Diagnostic]:
    """Entry zones whose units can get to no marker, and never meet an enemy."""
    field = ground.battlefield
    for side in SIDES:
        ours, theirs = ground.of(side), ground.of(other(side))
        enemy = Reach(field, theirs, (*theirs.underdogs, *theirs.starts), theirs.locked)
        for entry in mission.entry_zones.of(side):
            for zone in _zones(entry, ground):
                reach = Reach(field, ours, [zone], ours.locked)
                if enemy.has_zone(zone) or any(map(reach.has_marker, field.markers)):
                    continue
                if any(enemy.has_zone(met) for met in field.grid.zones() if reach.has_zone(met)):
                    continue
                problem = (
                    f"units in the {side.title()}'s entry zone at {_middle(zone)} "
                    "can never reach a marker or an enemy"
                )
                yield codes.CUT_OFF.at(entry.region.span, problem=problem, repair=_way_in(field))
                break


def _unreached(mission: Mission, ground: Ground) -> Iterator[Diagnostic]:
    field = ground.battlefield
    alone: dict[Side, Reach] = {}
    helped: dict[Side, Reach] = {}
    for side in SIDES:
        access = ground.of(side)
        zones = (*access.underdogs, *access.starts)
        alone[side] = Reach(field, access, zones, access.sealed)
        helped[side] = Reach(field, access, zones, access.locked)
    lost = [m for m in field.markers if not any(helped[side].has_marker(m) for side in SIDES)]
    for marker in lost:
        problem = f"in `{mission.id}`, neither side can ever reach marker `{marker.name}`"
        yield codes.CUT_OFF.at(marker.span, problem=problem, repair=_way_in(field))
    for side in SIDES:
        markers = [m for m in field.markers if m not in lost and not alone[side].has_marker(m)]
        if markers:
            with_help = all(map(helped[side].has_marker, markers))
            warning = _out_of_reach(mission, ground, side, _markers_named(markers), with_help)
            yield warning.see_also(markers[0].span, f"marker `{markers[0].name}` is here")
            continue
        # The other side may have a safe place to enter that a rule keeps this side out of.
        theirs = [z for z in ground.of(other(side)).entries if z not in ground.of(side).barred]
        if zones_missed := [zone for zone in theirs if not helped[side].has_zone(zone)]:
            what = f"the {other(side).title()}'s entry zone at {_middle(zones_missed[0])}"
            yield _out_of_reach(mission, ground, side, what, with_help=False)


def _out_of_reach(
    mission: Mission, ground: Ground, side: Side, what: str, with_help: bool
) -> Diagnostic:
    repair = "let both sides operate the hatchway" if with_help else _way_in(ground.battlefield)
    return codes.OUT_OF_REACH.at(
        mission.entry_zones.key_at(side),
        side=side.title(),
        what=what,
        unless=f", unless the {other(side).title()} opens a hatchway" if with_help else "",
        repair=f"{repair}; {_IF_MEANT}",
    )


def _uneven(mission: Mission, ground: Ground, context: Context) -> Iterator[Diagnostic]:
    """Warns only if every difference that is found favours the same side."""
    # A move that a rule gives to one side is a head start that no route counts.
    head_start = any(
        rule.side in SIDES and any(touches_in(rule, MovesUnit)) for rule in mission.rules
    )
    if ground.attacker.uncertain or head_start:
        return
    vp = most_vp(mission, context)
    rounds = {}
    for side in SIDES:
        found = graph_of(ground, side).rounds(USUAL_MOVE)
        rounds[side] = sorted(found.get(marker.name, inf) for marker in ground.battlefield.markers)
    leads: dict[Side, list[str]] = {side: [] for side in SIDES}
    for side in SIDES:
        rival = other(side)
        ours, theirs = vp[side], vp[rival]
        if ours is None or theirs is None:
            return
        if ours > theirs:
            leads[side].append(f"can score {ours} VP, and the {rival.title()} only {theirs}")
        if any(early < late for early, late in zip(rounds[side], rounds[rival], strict=True)):
            leads[side].append(
                f"reaches the markers in rounds {_rounds(rounds[side])}, "
                f"and the {rival.title()} in rounds {_rounds(rounds[rival])}"
            )
    for side in SIDES:
        if leads[side] and not leads[other(side)]:
            problem = f"the {side.title()} {'; it also '.join(leads[side])}"
            yield codes.UNEVEN_MISSION.at(mission.key_at("even"), problem=problem)


def _way_in(battlefield: Battlefield) -> str:
    return f"{_WAY_IN}, or `link` a region of each board" if battlefield.grid.apart else _WAY_IN


def _zones(entry: EntryZones, ground: Ground) -> tuple[Zone, ...]:
    return zones_named([entry.region], ground.battlefield)


def _middle(zone: Zone) -> str:
    return written((zone[0] + 0.5, zone[1] + 0.5))


def _markers_named(markers: list[Marker]) -> str:
    names = listed(f"`{marker.name}`" for marker in markers)
    return f"markers {names}" if len(markers) > 1 else f"marker {names}"


def _rounds(rounds: list[float]) -> str:
    return ", ".join("never" if each == inf else str(each) for each in rounds)
