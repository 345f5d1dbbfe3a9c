"""Makes a roster from an army list, with its datasheets, mustering list and detachment."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from deckwright.boarding.documents.forces import PATROL_POINTS, leave_room
from deckwright.boarding.documents.unit import MOST_MODELS
from deckwright.core.english import counted, listed
from deckwright.importers import codes
from deckwright.importers.additions import Additions, name_key
from deckwright.importers.datasheet import Datasheet, put_ability, text_of
from deckwright.importers.list_file import ListFile, Selection
from deckwright.importers.markup import from_list, literal
from deckwright.importers.models import (
    abilities_of,
    is_character,
    is_unit,
    is_warlord,
    model_selections,
    weapons_of,
)
from deckwright.importers.yaml_text import Fields, Line, given

_MOST_UNITS = 50
_MOST_UPGRADES = 2_000  # in one unit, counting each copy
_ENTRY_ZONE = 97**2  # square millimetres, on the game's own boards
_LIMITED_TO = re.compile(r"[^.]{1,120}\bmodels? only\b")  # how an enhancement's text starts


@dataclass
class _Squad:
    taken: Selection
    sheet: Datasheet
    enhancement: Selection | None
    unit: str = ""  # the id of its datasheet

    @property
    def size(self) -> int:
        return len(self.sheet.miniatures)


class ArmyImport:
    def __init__(self, list_file: ListFile, additions: Additions) -> None:
        self._source, self._army, self._additions = list_file.file, list_file.army, additions
        self._name = self._army.name or Path(self._source).stem
        self._forces = list(self._army.with_allies())
        self._chosen = [one for force in self._forces for one in force.selections]
        program = "New Recruit" if "recruit" in self._army.made_by.lower() else "BattleScribe"
        revision = f"revision {self._army.revision}" if self._army.revision else ""
        about = ", ".join(filter(None, (program, self._army.game, revision)))
        self._credit = (
            f"Imported from {Path(self._source).name} ({about}). The rules are their publisher's."
        )
        self._file = additions.new_file(
            self._source,
            "armies",
            self._name,
            self._credit,
            "Every `base` is a guess. What is `text` is printed, and not played by the referee.",
        )

    def add(self) -> None:
        squads = self._squads()
        faction, detachment = self._allegiance(squads)
        self._add_units(squads, faction)
        prices = _prices(squads)
        allowed = [
            Line(
                given(
                    unit=unit, points=Line(sorted(sizes.items())), most=most if most > 1 else None
                )
            )
            for unit, sizes in prices.items()
            for most in [min(20, sum(squad.unit == unit for squad in squads))]
        ]
        fields = {"name": f"{literal(self._name)}: list", "faction": faction, "units": allowed}
        mustering_list = self._add("mustering-list", f"{self._name} list", fields)
        entries = [self._entry(squad, prices, faction, detachment) for squad in squads]
        fields = given(
            name=literal(self._name), list=mustering_list, detachment=detachment, units=entries
        )
        roster = self._add("roster", self._name, fields)
        self._additions.rosters[roster] = sum(squad.taken.points for squad in squads)
        self._warn(roster, squads)
        self._warn_if_no_patrol(roster, squads)
        self._file.documents.sort(key=lambda document: document["id"] != roster)

    def _add(self, thing: str, name: str, fields: Fields) -> str:
        return self._additions.add(self._file, thing, name, fields)

    def _squads(self) -> list[_Squad]:
        units = list(filter(is_unit, self._chosen))
        if not units:
            game = self._army.game or "another game"
            is_ours = "40" in game and "10th" in game
            problem = "the list has no units" if is_ours else f"it is a list for {game}"
            repair = "give a list of Warhammer 40,000 (10th edition), with its units' profiles"
            raise codes.refused(self._source, problem, repair)
        if len(units) > _MOST_UNITS or any(map(_is_oversized, units)):
            problem = f"it is too large: a roster takes {_MOST_UNITS} units of {MOST_MODELS} models"
            raise codes.refused(self._source, problem, "export one patrol at a time")
        every = (one for unit in units for one in unit.tree())
        weapons = {name_key(item.name): item for one in every for item in weapons_of(one)}
        squads = []
        for unit in units:
            enhancement = next(self._enhancements_of(unit), None)
            squads.append(
                _Squad(unit, Datasheet(_without(unit, enhancement), weapons), enhancement)
            )
        return squads

    def _enhancements_of(self, unit: Selection) -> Iterator[Selection]:
        """New Recruit says which upgrades they are. BattleScribe leaves it to be inferred."""
        may_bear = is_character(unit)
        for parent in unit.tree():
            for one in parent.selections:
                if one.type != "upgrade" or one.selections:
                    continue
                texts = [text_of(profile) for profile in abilities_of(one)]
                is_marked = "enhancement" in f"{one.group} {parent.name}".lower()
                is_likely = (may_bear and texts and not one.group) and (
                    one.points > 0
                    or _LIMITED_TO.match(texts[0])
                    or self._additions.called("enhancement", one.name)
                )
                if is_marked or is_likely:
                    yield one

    def _allegiance(self, squads: list[_Squad]) -> tuple[str, str | None]:
        """The faction and the detachment. One that the pack has already brings its cards."""
        options = (one for one in self._chosen if not is_unit(one))
        taken = next(
            (
                child
                for option in options
                for child in option.selections
                if "detachment" in f"{option.name} {child.group}".lower()
            ),
            None,
        )
        main = self._main_faction(squads)
        if found := taken and self._additions.called("detachment", taken.name):
            known = min(found, key=lambda one: one.get("faction") != name_key(main))
            return str(known.get("faction") or self._faction(main)), str(known["id"])
        if taken is None:
            return self._faction(main), None
        rules: Fields = {}
        texts = (
            *((profile.name, text_of(profile)) for profile in abilities_of(taken)),
            *((rule.name, from_list(rule.description)) for rule in taken.rules),
        )
        for name, text in texts:
            put_ability(rules, name, text)
        fields = given(name=literal(taken.name), faction=self._faction(main), rules=rules)
        return fields["faction"], self._add("detachment", taken.name, fields)

    def _main_faction(self, squads: list[_Squad]) -> str:
        names = Counter(name for squad in squads for name in _faction_names(squad.taken))
        catalogue = self._forces[0].catalogue.rpartition(" - ")[2]
        return names.most_common(1)[0][0] if names else catalogue or "Unaligned"

    def _faction(self, name: str) -> str:
        return self._additions.faction(name, self._source, self._credit)

    def _add_units(self, squads: list[_Squad], faction: str) -> None:
        main = self._main_faction(squads)
        army_rules = {rule.name: from_list(rule.description) for rule in self._forces[0].rules}
        had = {name: text for squad in squads for name, text in squad.sheet.shared.items()}
        abilities: Fields = {}
        keys = {
            name: put_ability(abilities, name, text) for name, text in (army_rules | had).items()
        }
        armoury = self._add("armoury", f"{main} rules", {"abilities": abilities}) if keys else None
        for squad in squads:
            names = _faction_names(squad.taken) or [main]
            factions = [*map(self._faction, names), *([faction] if main in names else [])]
            # A rule that no datasheet names is the whole army's.
            shared = [
                key for name, key in keys.items() if name in squad.sheet.shared or name not in had
            ]
            fields = squad.sheet.fields(list(dict.fromkeys(factions)), armoury, shared)
            squad.unit = self._add("unit", squad.taken.name, fields)

    def _entry(
        self, squad: _Squad, prices: dict[str, dict[int, int]], faction: str, detachment: str | None
    ) -> Fields:
        sizes = prices[squad.unit]
        enhancement = squad.enhancement
        return Line(
            given(
                unit=squad.unit,
                name=literal(squad.taken.custom_name),
                models=squad.size if squad.size > 1 else None,
                warlord=is_warlord(squad.taken) or None,
                enhancement=enhancement and self._enhancement(enhancement, faction, detachment),
                extra_points=squad.taken.points - sizes[squad.size] or None,
            )
        )

    def _enhancement(self, taken: Selection, faction: str, detachment: str | None) -> str:
        for card in self._additions.called("enhancement", taken.name):
            is_open = card.get("detachment") in (None, detachment)
            if is_open and card.get("faction") in (None, faction):
                return str(card["id"])
        texts = [text_of(profile) for profile in taken.profiles]
        texts = texts or [from_list(rule.description) for rule in taken.rules]
        fields = given(
            name=literal(taken.name),
            faction=None if detachment else faction,
            detachment=detachment,
            text="\n".join(texts),
            overflow="back",
        )
        return self._add("enhancement", taken.name, fields)

    def _warn(self, roster: str, squads: list[_Squad]) -> None:
        warn = self._additions.warn
        sheets = {squad.unit: squad.sheet for squad in squads}
        for unit, sheet in sheets.items():
            for problem in sheet.figures.slips:
                repair = "compare it with the datasheet"
                warn(unit, codes.IMPORT_SLIP, where=sheet.unit.name, problem=problem, repair=repair)
            for name in sheet.figures.unknown_abilities:
                what = f"{sheet.unit.name}: the weapon ability `{name}` is"
                warn(unit, codes.IMPORTED_AS_TEXT, what=what, which="it")
        shared = {name for sheet in sheets.values() for name in sheet.shared}
        if count := len(shared) + sum(sheet.text_count for sheet in sheets.values()):
            what = f"this army's other abilities ({count}) are"
            warn(roster, codes.IMPORTED_AS_TEXT, what=what, which="them")
        warn(roster, codes.IMPORT_GUESSED, guesses=_guesses(list(sheets.values())))
        for one in self._chosen:
            if one.type in ("unit", "model") and not is_unit(one):
                reason, repair = "the file has no profile for it", "write its datasheet by hand"
                warn(
                    roster, codes.NOT_IMPORTED, what=f"{one.name} is", reason=reason, repair=repair
                )
        total, stated = self._additions.rosters[roster], self._army.own_points
        if stated and stated != total:
            problem = f"its units come to {counted(total, 'point')}, and the file says {stated:,}"
            warn(roster, codes.IMPORT_SLIP, where=self._name, problem=problem, repair="")

    def _warn_if_no_patrol(self, roster: str, squads: list[_Squad]) -> None:
        """Of what stands between a list for a larger game and a battle aboard ship."""
        warn, points = self._additions.warn, self._additions.rosters[roster]
        for squad in {(squad.unit, squad.size): squad for squad in squads}.values():
            bases = squad.sheet.bases
            is_roomy = leave_room((base / 2 for base in bases), _ENTRY_ZONE)
            if squad.sheet.needs_entry_zone and not is_roomy:
                sizes = f"{counted(len(bases), 'base')} of {listed(sorted(set(bases)), 'or')} mm"
                repair = "check its `base`, or leave it out of the roster"
                if len(bases) > 1:
                    repair = "check its `base`, or take smaller units: give the list their `points`"
                warn(
                    squad.unit,
                    codes.CROWDED_UNIT,
                    unit=squad.taken.name,
                    bases=sizes,
                    repair=repair,
                )
        if points > PATROL_POINTS:
            warn(roster, codes.LIST_OVER_POINTS, points=points, limit=PATROL_POINTS)


def _is_oversized(unit: Selection) -> bool:
    copies = sum(max(1, one.number) * (1 + len(one.profiles)) for one in unit.tree())
    return (
        copies > _MOST_UPGRADES or sum(one.number for one in model_selections(unit)) > MOST_MODELS
    )


def _without(selection: Selection, left_out: Selection | None) -> Selection:
    kept = (_without(one, left_out) for one in selection.selections if one is not left_out)
    return selection.model_copy(update={"selections": tuple(kept)})


def _faction_names(unit: Selection) -> list[str]:
    names = (category.name for one in unit.tree() for category in one.categories)
    factions = (
        name.partition(":")[2].strip() for name in names if name.lower().startswith("faction:")
    )
    return list(dict.fromkeys(filter(None, factions)))


def _prices(squads: list[_Squad]) -> dict[str, dict[int, int]]:
    """By datasheet and size: the least that was paid, without an enhancement."""
    prices: dict[str, dict[int, int]] = {}
    for squad in squads:
        sizes, paid = prices.setdefault(squad.unit, {}), squad.sheet.unit.points
        sizes[squad.size] = min(paid, sizes.get(squad.size, paid))
    return prices


def _guesses(sheets: list[Datasheet]) -> str:
    by_base: dict[int, dict[str, None]] = {}
    for sheet in sheets:
        for model in sheet.models.values():
            by_base.setdefault(model["base"], {})[sheet.unit.name] = None
    return "; ".join(f"{base} mm for {listed(by_base[base])}" for base in sorted(by_base))
