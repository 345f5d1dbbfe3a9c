"""What a rule can name besides its own choices, and whose rule it is."""

from dataclasses import dataclass
from functools import cached_property

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.vocabulary.needs import Chance, Player, needed
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.core.context import Context
from deckwright.core.fields import Id, as_id
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule, Steps
from deckwright.core.rules.terms import Name, Term
from deckwright.core.text import Text


@dataclass(frozen=True)
class Setting:
    """A mission on its battlefield."""

    mission: Mission
    battlefield: Battlefield

    @cached_property
    def names(self) -> dict[str, str]:
        """Each name that the layout and the mission give, with its type."""
        field = self.battlefield
        things = {
            "region": field.regions,
            "marker": field.markers,
            "hatchway": field.named_hatchways,
            "wall": field.named_walls,
        }
        names = {thing.name: type_ for type_, some in things.items() for thing in some}
        return names | dict.fromkeys(self.mission.states, "state")

    @cached_property
    def printed(self) -> dict[str, str]:
        """The name in rules of each thing of the layout, by its printed name in any language."""
        return {
            as_id(version.source): name
            for name, thing in self.battlefield.named.items()
            for version in (thing.title.versions if thing.title else ())
        }


def setting_of(mission: Mission, context: Context) -> Setting:
    return Setting(mission, context.derive(build_battlefield, context.get(mission.layout, Layout)))


def setting_of_card(card: RuleCard, context: Context) -> Setting | None:
    return setting_of(context.get(card.mission, Mission), context) if card.mission else None


def states_of_card(card: RuleCard, context: Context) -> dict[Id, Text]:
    """Its own and its detachment's. Those of its mission are in its setting."""
    shared = context.get(card.detachment, Detachment).states if card.detachment else {}
    return {**shared, **card.states}


def speaks_of_you(rule: Rule) -> bool:
    """Whether a mission's rule holds for each player, not once for the battle."""
    if any(MOMENTS[timing].whose != "any" for timing in rule.when if timing in MOMENTS):
        return True
    if any(name in ("you", "opponent") for name in walk(rule, Name)):
        return True
    for steps in walk(rule, Steps):
        if any(not needed(selector, Chance) for selector in steps.choose.values()):
            return True
    return any(needed(term, Player) for term in walk(rule, Term))


def subject_name(rule: Rule) -> str | None:
    """The unit that a rule's `for_each` gives its continuous effects to, if it names one."""
    units = [name for name, selector in rule.for_each.items() if selector.type == "unit"]
    return units[-1] if units else None
