"""Makes a datasheet from one unit of an army list."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from deckwright.boarding.documents.characteristics import CoreAbility, WeaponAbility
from deckwright.importers.additions import free_key, name_key
from deckwright.importers.figures import Figures, is_melee, read_as
from deckwright.importers.list_file import Profile, Selection
from deckwright.importers.markup import from_list, literal, title
from deckwright.importers.models import (
    Item,
    Miniature,
    abilities_of,
    miniatures_of,
    model_selections,
    upgrades_of,
    weapons_of,
)
from deckwright.importers.yaml_text import Fields, Line, given

_NOT_KEYWORDS = re.compile(
    r"faction:.*|warlord|configuration|allied units|.* weapons?|uncategori.ed"
)
_JOINS = re.compile(r"(?is)attached to the following[^:]*:(.*)")
_BULLET = re.compile(r"[•*-] ?(.+)")
_PLAIN_SAVE = re.compile(
    r"(?i)(?:(?:this model|this unit|the bearer|(?:all )?models in this unit) ha(?:s|ve) an? )?"
    r"([2-6])\+\+?(?: invulnerable save)?\.?"
)
_GRANTS = re.compile(
    r"(?:(?P<all>Models in (?:this|the bearer['’]s) unit)|The bearer|This model) "
    r"ha(?:s|ve) the (?P<ability>.{1,40}) ability\.?"
)
_WEAPON_RULES = (*WeaponAbility.plain, *WeaponAbility.with_figure)


class Datasheet:
    """A unit as it was taken: it has no options, and each model carries what was chosen."""

    def __init__(self, unit: Selection, known_weapons: Mapping[str, Item]) -> None:
        self.unit = unit
        self.figures = Figures()
        self.shared: Fields = {}  # the army's rules that it has
        self._models = model_selections(unit)
        self._holders = [unit, *(one for one in self._models if one is not unit)]
        own = {name_key(item.name): item for one in unit.tree() for item in weapons_of(one)}
        self.miniatures = miniatures_of(unit, {**known_weapons, **own})
        self.keywords = list(dict.fromkeys(_keywords(unit)))
        self._core: dict[str, str] = {}
        self._leads: list[str] = []
        self._invulnerable: dict[str, str] = {}  # by the name of a profile or a model; "" for all
        self._abilities: Fields = {}
        self._leader_abilities: Fields = {}
        self._weapons: Fields = {}
        self._wargear: Fields = {}
        self._keys: dict[str, str] = {}  # of each distinct weapon or item of wargear
        self._read_abilities()
        self.models = self._model_types()
        self._read_granted()

    @property
    def text_count(self) -> int:
        return len(self._abilities) + len(self._leader_abilities) + len(self._wargear)

    @property
    def bases(self) -> list[int]:
        """Of each model, in millimetres."""
        return [self._described(miniature)["base"] for miniature in self.miniatures]

    @property
    def needs_entry_zone(self) -> bool:
        return self._core.keys().isdisjoint(("deep-strike", "infiltrators"))

    def fields(self, factions: list[str], armoury: str | None, shared: list[str]) -> Fields:
        return given(
            name=literal(self.unit.name),
            faction=factions[0] if len(factions) == 1 else factions,
            keywords=self.keywords,
            models=self.models,
            weapons=self._weapons,
            wargear=self._wargear,
            core=list(self._core.values()),
            armoury=armoury if shared else None,
            shared_abilities=shared,
            abilities=self._abilities,
            leads=self._leads,
            leader_abilities=self._leader_abilities,
        )

    def _read_abilities(self) -> None:
        # An upgrade that no one model holds is the whole unit's.
        holders = (*self._holders, *upgrades_of(self.unit, self._models))
        profiles = [profile for holder in holders for profile in abilities_of(holder)]
        texts = list(dict.fromkeys((self._heading(one), text_of(one)) for one in profiles))
        for name, text in sorted(texts, key=lambda named: not _JOINS.search(named[1])):
            if joins := _JOINS.search(text):
                self._read_leads(name, joins[1])
            elif not (self._is_core(name, text) or self._is_invulnerable(name, text)):
                is_lent = self._leads and re.match(r"(?i)whil(e|st) this \w+ is leading", text)
                put_ability(self._leader_abilities if is_lent else self._abilities, name, text)
        said = {name_key(name) for name, _ in texts}
        for rule in (rule for holder in self._holders for rule in holder.rules):
            key = name_key(rule.name)
            is_reminder = key in _WEAPON_RULES or key in said or key == "invulnerable-save"
            if not (is_reminder or self._is_core(rule.name, "")):
                self.shared[rule.name] = from_list(rule.description)
        if self._leads:
            self._core.pop("leader", None)

    def _heading(self, profile: Profile) -> str:
        """A profile such as a transport's capacity has only its unit's name."""
        is_unnamed = profile.name == self.unit.name and profile.type not in ("", "Abilities")
        return profile.type if is_unnamed else profile.name

    def _read_granted(self) -> None:
        """Core abilities that the whole unit has by some other ability or by wargear."""
        for one in (*self._abilities.values(), *self._wargear.values()):
            granted = _GRANTS.fullmatch(one["text"].replace("*", ""))
            if granted and (granted["all"] or len(self.miniatures) == 1):
                self._is_core(title(granted["ability"].strip("[]")), "")

    def _is_core(self, name: str, text: str) -> bool:
        """Its figure may be in its name, or be all of its text."""
        name = re.sub(r"[():]", "", name)
        core = read_as(CoreAbility, name) or read_as(CoreAbility, f"{name} {text}".strip())
        if core:
            self._core.setdefault(core.name, str(core))
        return core is not None

    def _is_invulnerable(self, name: str, text: str) -> bool:
        """One that holds only against some attacks stays text."""
        heading = re.fullmatch(r"(?i)invulnerable save\W*(?:([2-6])\+)?\W*(.*?)\W*", name)
        if not heading:
            return False
        save, whose = _PLAIN_SAVE.fullmatch(text or f"{heading[1]}+"), name_key(heading[2])
        names = {name_key(name) for one in self.miniatures for name in (one.name, one.profile.name)}
        if save and whose in ("", *names):
            self._invulnerable[whose] = f"{save[1]}+"
            return True
        self.figures.slip("its invulnerable save has conditions, so it is kept as text")
        return False

    def _read_leads(self, name: str, text: str) -> None:
        first, *lines = text.replace("\\*", "").replace("*", "").replace("■", "\n•").split("\n")
        bullets = [_BULLET.fullmatch(line.strip()) for line in lines]
        named = [bullet[1] for bullet in bullets if bullet]
        notes = [line for line, bullet in zip(lines, bullets, strict=True) if line and not bullet]
        if not named:
            named = re.split(r"[,;]", first.strip() or (notes.pop(0) if notes else ""))
        units = (title(unit.strip(" .")) for unit in named)
        self._leads += (
            unit for unit in units if unit and name_key(unit) != name_key(self.unit.name)
        )
        if notes:
            put_ability(self._abilities, f"{name} (note)", "\n".join(map(str.strip, notes)))

    def _model_types(self) -> Fields:
        """Like models are one type. A CHARACTER comes first, and the rank and file last."""
        described = [(one, self._described(one)) for one in self.miniatures]
        counts = Counter(repr((one.name, fields)) for one, fields in described)
        alike = {repr((one.name, fields)): (one, fields) for one, fields in described}
        order = sorted(alike, key=lambda key: (not alike[key][0].is_officer, counts[key]))
        groups = [(*alike[key], counts[key]) for key in order]
        fielded = [one.profile.figures for one in self.miniatures]
        absent = [
            Miniature(profile.name, profile, is_officer=False)
            for selection in self.unit.tree()
            for profile in selection.profiles
            if profile.is_model and profile.figures not in fielded
        ]
        types: Fields = {}
        for number, (miniature, fields, count) in enumerate(groups, 1):
            # The last makes up the rest, so that two sizes of one unit share a datasheet.
            is_rest = number == len(groups) and count > 1
            _put_model(types, miniature.name, None if is_rest else count, fields)
        for miniature in {one.name: one for one in absent}.values():
            _put_model(types, miniature.name, 0, self._described(miniature))
        if len(types) == 1 and self.miniatures[0].name == self.unit.name:
            next(iter(types.values())).pop("name", None)
        return types

    def _described(self, miniature: Miniature) -> Fields:
        fields = self.figures.model(miniature.profile)
        names = ("", name_key(miniature.name), name_key(miniature.profile.name))
        texts = [text_of(item.profiles[0][1]) for item in miniature.carries if not item.is_weapon]
        if len(self.miniatures) == 1:
            texts += (one["text"] for one in self._abilities.values())
        saves = [
            *(self._invulnerable[name] for name in names if name in self._invulnerable),
            *(
                f"{save[1]}+"
                for save in map(_PLAIN_SAVE.fullmatch, texts)
                if save and " " in save[0]
            ),
            *filter(None, [fields.get("invulnerable")]),
        ]
        return {
            **fields,
            **given(invulnerable=min(saves, default=None)),
            "base": _guessed_base(fields, self.keywords),
            "carries": [self._key_of(item) for item in miniature.carries],
        }

    def _key_of(self, item: Item) -> str:
        if item.is_weapon:
            shelf, fields = self._weapons, self._weapon(item)
        else:
            shelf, fields = self._wargear, {"text": text_of(item.profiles[0][1]) or "–"}
        identity = repr((name_key(item.name), fields))
        if identity not in self._keys:
            self._keys[identity] = key = free_key(item.name, "item", self._keys.values())
            shelf[key] = type(fields)(_named(key, item.name, fields))
        return self._keys[identity]

    def _weapon(self, item: Item) -> Fields:
        if len(item.profiles) == 1:
            return Line(self.figures.weapon(item.profiles[0][1]))
        profiles: Fields = {}
        for mode, profile in item.profiles:
            name = mode or ("melee" if is_melee(profile) else "ranged")
            key = free_key(name, "profile", profiles)
            printed = None if name.lower() == key.replace("-", " ") else literal(name)
            profiles[key] = Line(given(name=printed) | self.figures.weapon(profile))
        return {"profiles": profiles}


def text_of(profile: Profile) -> str:
    said = [one for one in profile.characteristics if one.text.strip() not in ("", "-")]
    lines = (one.text if len(said) == 1 else f"{one.name}: {one.text}" for one in said)
    return from_list("\n".join(lines))


def put_ability(abilities: Fields, name: str, text: str) -> str:
    key = free_key(name, "ability", abilities)
    abilities[key] = _named(key, name, {"text": text or "–"})
    return key


def _put_model(types: Fields, name: str, count: int | None, fields: Fields) -> None:
    key = free_key(name, "model", types)
    types[key] = Line(_named(key, name, given(count=count) | fields))


def _named(key: str, name: str, fields: Fields) -> Fields:
    """A name is left out where the key prints as the same words."""
    is_implied = name == key.replace("-", " ").capitalize()
    return given(name=None if is_implied else literal(name)) | fields


def _keywords(unit: Selection) -> Iterator[str]:
    for holder in (unit, *model_selections(unit)):
        for category in holder.categories:
            if category.name and not _NOT_KEYWORDS.fullmatch(category.name.lower()):
                yield category.name.lower()


def _guessed_base(model: Fields, keywords: list[str]) -> int:
    wounds = model["wounds"]
    if {"vehicle", "monster"}.intersection(keywords):
        return 100 if wounds >= 12 else 80 if wounds >= 8 else 60
    if "mounted" in keywords:
        return 60
    if {"terminator", "swarm", "beast"}.intersection(keywords) or wounds >= 5:
        return 40
    if wounds >= 3 and model["toughness"] >= 5:
        return 40
    return 25 if model["toughness"] <= 3 else 32
