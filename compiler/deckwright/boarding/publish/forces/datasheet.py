"""A datasheet as blocks. It shows the unit as it plays here, and notes what it has lost."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from deckwright.boarding.documents.characteristics import Trait
from deckwright.boarding.documents.forces import Faction
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.documents.unit import (
    FLYERS_MOVE,
    Ability,
    LedUnit,
    Unit,
    WargearOption,
    armed,
    units_called,
)
from deckwright.boarding.documents.wargear import standard_kit, type_of
from deckwright.boarding.documents.weapon import Weapon
from deckwright.boarding.vocabulary.keywords import keyword_name, trait_name
from deckwright.boarding.vocabulary.wording import ability_text
from deckwright.core.blocks import Block, Definitions, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.fields import Id
from deckwright.core.rich import Rich, capitalised, joined, rich, styled
from deckwright.core.spelling import fold
from deckwright.core.text import Text
from deckwright.core.words import Words

_PROFILE = ("model", "move", "toughness", "save", "wounds", "leadership", "control")
_WEAPON = ("weapon", "range", "attacks", "skill", "strength", "ap", "damage")
_UNLISTED = ("scouts", "indirect-fire", "leader")  # lost here, or with a line of its own


class Datasheet:
    def __init__(self, unit: Unit, context: Context, words: Words) -> None:
        self._unit = armed(unit, context)
        self._context = context
        self._words = words
        self._most_move = ruleset_of(context).most_move

    def blocks(self, carried: Collection[str] | None = None) -> Iterator[Block]:
        """The profiles, weapons and abilities. On a roster, which says what is `carried`, it has
        no other equipment, and only names the shared abilities."""
        unit = self._unit
        kit = (*unit.weapons, *unit.wargear) if carried is None else carried
        yield self._table(_PROFILE, list(dict.fromkeys(map(self._profile_row, unit.models))))
        weapons = [named for key in unit.weapons if key in kit for named in self._profiles(key)]
        if weapons:
            weapons.sort(key=lambda named: not named[1].is_ranged)
            yield self._table(_WEAPON, [self._weapon_row(*named) for named in weapons])
        wargear = {key: ability for key, ability in unit.wargear.items() if key in kit}
        yield Definitions(
            tuple(self._entries(wargear, () if carried is None else unit.shared_abilities))
        )
        if losses := joined(self._losses([weapon for _, weapon in weapons])):
            yield Paragraph(losses, "note")

    def composition(self) -> Iterator[Rich]:
        """A line for each type of model, with its base and what it carries."""
        for key, profile in self._unit.models.items():
            if profile.count == 0:
                continue
            yield self._say(
                "composition",
                model=self.model_name(key),
                count=profile.count,
                base=profile.base,
                kit=self.kit(standard_kit(self._unit, profile)),
            )

    def option(self, option: WargearOption) -> Rich:
        model = type_of(self._unit, option)
        most = option.most or (1 if option.for_every else None)
        return self._say(
            "option",
            model=self.model_name(model),
            most=0 if self._unit.models[model].count == 1 else most or 0,
            alone=self._unit.models[model].count == 1,
            for_every=option.for_every,
            take=[self.item_name(item) for item in option.take],
            instead_of=[self.item_name(item) for item in option.instead_of],
        )

    def model_name(self, key: str) -> Rich:
        name = self._unit.models[Id(key)].name
        if name is None and len(self._unit.models) == 1:
            return self._words.title(self._unit)
        return self._named(key, name)

    def item_name(self, key: str) -> Rich:
        item = self._unit.weapons.get(Id(key)) or self._unit.wargear[Id(key)]
        return self._named(key, item.name)

    def kit(self, carries: Collection[str]) -> list[Rich]:
        return [
            self._say("item", name=self.item_name(item), count=count)
            for item, count in Counter(carries).items()
        ]

    def _profile_row(self, key: Id) -> tuple[Rich, ...]:
        profile = self._unit.models[key]
        move = min(profile.move, FLYERS_MOVE) if self._unit.has_keyword("fly") else profile.move
        move = min(move, self._most_move or move)
        name = [styled(self.model_name(key), bold=True)]
        if profile.invulnerable:
            name.append(self._say("invulnerable", save=profile.invulnerable))
        figures = (
            f"{move}″",
            profile.toughness,
            f"{profile.save}+",
            profile.wounds,
            f"{profile.leadership}+",
            profile.control,
        )
        return joined(name), *(rich(str(figure)) for figure in figures)

    def _profiles(self, key: Id) -> Iterator[tuple[Rich, Weapon]]:
        weapon, name = self._unit.weapons[key], self.item_name(key)
        if isinstance(weapon, Weapon):
            yield name, weapon
            return
        for mode, profile in weapon.profiles.items():
            mode_name = self._words.text(profile.name) or rich(mode.replace("-", " "))
            yield self._say("profile", weapon=name, profile=mode_name), profile

    def _weapon_row(self, name: Rich, weapon: Weapon) -> tuple[Rich, ...]:
        others = map(self._words.text, weapon.other_abilities)
        abilities = joined((self._traits(weapon.abilities), *others), ", ")
        name = self._say("weapon", name=name, abilities=abilities)
        reach = rich(f"{weapon.range}″") if weapon.is_ranged else self._say("melee")
        return name, reach, *map(rich, _figures(weapon))

    def _entries(
        self, wargear: Mapping[Id, Ability], only_named: Collection[Id]
    ) -> Iterator[tuple[Rich, Rich]]:
        unit, words = self._unit, self._words
        if core := self._traits(unit.core):
            yield self._say("core"), core
        shared = {key: ability for key, ability in unit.abilities.items() if key in only_named}
        if names := joined((self._named(key, one.name) for key, one in shared.items()), ", "):
            yield self._say("heading.shared"), names
        for key, ability in (*unit.abilities.items(), *wargear.items()):
            if key not in shared:
                yield self._named(key, ability.name), self._ability_text(ability)
        if unit.leads:
            yield self._say("leader"), self._say("leads", units=list(map(self._led, unit.leads)))
        elif unit.is_leader:
            yield self._say("leader"), self._say("leads-nobody")
        for key, ability in unit.leader_abilities.items():
            name = self._say("leader-ability", name=self._named(key, ability.name))
            yield name, self._ability_text(ability)
        keywords = [
            keyword_name(keyword, words, self._context)
            for keyword in unit.keywords
            if fold(keyword) != "fly"
        ]
        factions = [words.link(self._context.get(ref, Faction)) for ref in unit.faction]
        if listed := joined((*keywords, *factions), ", "):
            yield self._say("keywords"), listed

    def _led(self, led: LedUnit) -> Rich:
        if found := units_called(led, self._context):
            return self._words.link(found[0])
        return capitalised(rich(led if led.is_name else led.rpartition(":")[2].replace("-", " ")))

    def _losses(self, weapons: Collection[Weapon]) -> Iterator[Rich]:
        unit = self._unit
        if unit.has_keyword("fly"):
            yield self._say("lost.fly")
        elif self._most_move and any(one.move > self._most_move for one in unit.models.values()):
            yield self._say("lost.move", inches=self._most_move)
        if unit.core_ability("scouts"):
            yield self._say("lost.scouts")
        if any(weapon.ability("indirect-fire") for weapon in weapons):
            yield self._say("lost.indirect-fire")

    def _ability_text(self, ability: Ability) -> Rich:
        return ability_text(ability, self._words, self._context)

    def _traits(self, traits: Collection[Trait]) -> Rich:
        listed = (one for one in traits if one.name not in _UNLISTED)
        names = (trait_name(one.name, one.amount, self._context, self._words) for one in listed)
        return joined(names, ", ")

    def _table(self, columns: tuple[str, ...], rows: list[tuple[Rich, ...]]) -> Table:
        return Table(
            header=tuple(self._say(f"column.{column}") for column in columns),
            rows=tuple(rows),
            align=tuple("centre" if index else "left" for index in range(len(columns))),
        )

    def _named(self, key: str, name: Text | None) -> Rich:
        return named(key, name, self._words)

    def _say(self, key: str, **arguments: object) -> Rich:
        return self._words.say(f"boarding.forces.{key}", **arguments)


def named(key: str, name: Text | None, words: Words) -> Rich:
    return words.text(name) or capitalised(rich(key.replace("-", " ")))


def _figures(weapon: Weapon) -> tuple[str, ...]:
    skill = f"{weapon.skill}+" if weapon.skill else "–"
    ap = str(weapon.ap).replace("-", "−")
    return str(weapon.attacks), skill, str(weapon.strength), ap, str(weapon.damage)
