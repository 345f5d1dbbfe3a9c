"""An army list as BattleScribe and New Recruit save it: one tree, in XML or in JSON."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from pydantic import AfterValidator, AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from deckwright.core.diagnostics import ContentError
from deckwright.importers.codes import refused

EXPORT_AGAIN = "export it again from the program that made it"
_MOST_ENTRIES = 20_000  # a list of 2,000 points has about 1,000
_LISTS = (
    "categories",
    "characteristics",
    "costs",
    "forces",
    "profiles",
    "rules",
    "selections",
)

Name = Annotated[str, Field(max_length=500), AfterValidator(lambda name: " ".join(name.split()))]
Prose = Annotated[str, Field(max_length=20_000)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    name: Name = ""


class Characteristic(_Entry):
    text: Prose = Field(default="", validation_alias=AliasChoices("$text", "value"))


class Cost(_Entry):
    value: float = Field(default=0, ge=-1e6, le=1e6)


class Rule(_Entry):
    description: Prose = ""


class Profile(_Entry):
    type: Name = Field(default="", alias="typeName")
    characteristics: tuple[Characteristic, ...] = ()

    @cached_property
    def figures(self) -> dict[str, str]:
        """Its characteristics, by their names in capitals."""
        return {one.name.upper(): one.text.strip() for one in self.characteristics}

    # Catalogues coin types of their own, so a profile is known by its characteristics.
    @property
    def is_model(self) -> bool:
        return self.figures.keys() >= {"M", "T", "SV", "W", "OC"}

    @property
    def is_weapon(self) -> bool:
        return self.figures.keys() >= {"A", "S", "AP", "D"}


class Selection(_Entry):
    """A unit, a model or an upgrade. Its `number` and costs are totals, not for each parent."""

    type: str = ""
    number: int = Field(default=1, ge=0, le=1000)
    group: Name = ""
    custom_name: Name = Field(default="", alias="customName")
    costs: tuple[Cost, ...] = ()
    categories: tuple[_Entry, ...] = ()
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    selections: tuple["Selection", ...] = ()

    def tree(self) -> Iterator["Selection"]:
        yield self
        for child in self.selections:
            yield from child.tree()

    @property
    def own_points(self) -> int:
        return round(sum(cost.value for cost in self.costs if cost.name.lower() == "pts"))

    @property
    def points(self) -> int:
        return sum(one.own_points for one in self.tree())


class Force(Selection):
    catalogue: Name = Field(default="", alias="catalogueName")
    forces: tuple["Force", ...] = ()

    def with_allies(self) -> Iterator["Force"]:
        for force in self.forces:
            yield force
            yield from force.with_allies()


class Army(Force):
    game: Name = Field(default="", alias="gameSystemName")
    revision: Name = Field(default="", alias="gameSystemRevision")
    made_by: Name = Field(default="", alias="generatedBy")


@dataclass(frozen=True)
class ListFile:
    file: str
    army: Army


def from_xml(text: str, file: str) -> ListFile:
    try:
        root = fromstring(text, forbid_dtd=True)
        if _tag(root) != "roster":
            raise _no_list(file)
        return _validated(_as_json(root), file)
    except DefusedXmlException as error:
        problem = "its XML declares a document type or entities, which no army list does"
        raise refused(file, problem, EXPORT_AGAIN) from error
    except ParseError as error:
        raise refused(file, "its XML is damaged", EXPORT_AGAIN, error.position[0]) from error
    except RecursionError as error:
        raise refused(file, "it is nested too deeply", EXPORT_AGAIN) from error


def from_json(text: str, file: str) -> ListFile:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise refused(file, "its JSON is damaged", EXPORT_AGAIN, line) from error
    if not (isinstance(whole, dict) and isinstance(whole.get("roster"), dict)):
        raise _no_list(file)
    return _validated(whole["roster"], file)


def _no_list(file: str) -> ContentError:
    repair = "export a roster from BattleScribe or New Recruit, not a catalogue or a web page"
    return refused(file, "it is not an army list", repair)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _as_json(element: Element) -> dict[str, Any]:
    """The form in which New Recruit writes the same element."""
    fields: dict[str, Any] = {**element.attrib, "$text": element.text or element.get("value", "")}
    for child in element:
        if _tag(child) in _LISTS:
            fields[_tag(child)] = [_as_json(item) for item in child]
        elif _tag(child) == "description":
            fields["description"] = child.text or ""
    return fields


def _validated(fields: dict[str, Any], file: str) -> ListFile:
    entries = [fields]
    for entry in entries:  # it grows
        for key in [key for key, value in entry.items() if value is None]:
            del entry[key]
        for key in _LISTS:
            items = entry.get(key)
            entries += (
                (one for one in items if isinstance(one, dict)) if isinstance(items, list) else ()
            )
        if len(entries) > _MOST_ENTRIES:
            raise refused(file, "it is too large for an army list", "export one patrol at a time")
    try:
        return ListFile(file, Army.model_validate(fields))
    except ValidationError as error:
        key = next(step for step in reversed(error.errors()[0]["loc"]) if isinstance(step, str))
        raise refused(file, f"it is damaged: a `{key}` makes no sense", EXPORT_AGAIN) from error
