"""A term that the provers have never met gets no false proof, and hides no true one needlessly."""

from dataclasses import dataclass

import pytest

from deckwright.boarding.checks.balance.access import ground_of
from deckwright.boarding.checks.mission.bounds import least_vp, most_vp
from deckwright.boarding.documents.ranges import Range
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.boarding.vocabulary.names import YOU, HatchwayName, MarkerName
from deckwright.boarding.vocabulary.needs import MarkersHeld, WithNeeds
from deckwright.boarding.vocabulary.touches import OfArmies, Opens, RemovesMarkers
from deckwright.core.rules.terms import Action, Condition, Modifier, Selector
from deckwright.core.rules.touches import Touch
from tests.boarding.checks.balance.samples import mission as walled_mission
from tests.boarding.checks.forces.army import with_roster


class Scuttle(Action):
    scuttle: MarkerName

    def touches(self):
        yield RemovesMarkers([self.scuttle])


class Jettison(Action):
    """As `scuttle`, but it does not say so."""

    jettison: MarkerName


class Blast(Action):
    blast: HatchwayName

    def touches(self):
        yield Opens([self.blast])


class Pry(Action):
    """As `blast`, but it does not say so."""

    pry: HatchwayName


class Ghostly(Modifier):
    ghostly: bool


@dataclass(frozen=True)
class PlacesMarker(Touch):
    pass


class Plant(Action):
    plant: bool

    def touches(self):
        yield PlacesMarker()


@dataclass(frozen=True)
class Heals(OfArmies):
    pass


class PatchUp(Action):
    patch_up: bool

    def touches(self):
        yield Heals()


class CoinToss(Condition):
    heads: bool


class Dominates(WithNeeds, Condition):
    """Holds with so many markers, and more besides that it does not say."""

    dominates: Range

    def needs(self):
        yield MarkersHeld(YOU, self.dominates)


class Echoes(Selector):
    type = "marker"

    echoes: bool


@pytest.fixture(autouse=True)
def new_terms(monkeypatch):
    terms = (Scuttle, Jettison, Blast, Pry, Ghostly, Plant, PatchUp, CoinToss, Dominates, Echoes)
    monkeypatch.setattr(VOCABULARY, "terms", (*VOCABULARY.terms, *terms))


def each_round(step):
    return f"{{when: end-of-round, do: {step}}}"


def scoring(test):
    return f"scoring: [{{when: end-of-battle, if: {test}, vp: 10}}]"


REMOVED = scoring("{state: removed, of: 1}")
LOCKED = "{apply: {hatchways: all, operated_by: nobody}}"
IMPOSSIBLE = ["impossible-score"]


@pytest.mark.parametrize(
    ("step", "codes", "most"),
    [
        ("patch_up", IMPOSSIBLE, 0),
        ("{blast: door}", IMPOSSIBLE, 0),
        ("{scuttle: 1}", [], 10),
        ("{jettison: 1}", [], 90),
        ("{pick: {one: patch_up, two: {scuttle: 1}}}", [], 10),
        ("{if: {d6: 6}, do: {jettison: 1}}", [], 90),
    ],
)
def test_a_term_that_removes_markers(check, mission, mission_text, step, codes, most):
    lines = (f"rules: [{each_round(step)}]", REMOVED)
    assert check(mission_text(*lines)).codes == codes
    assert most_vp(*mission(*lines)) == {"attacker": most, "defender": most}


@pytest.mark.parametrize("verb", ["scuttle", "jettison"])
def test_a_card_for_any_mission_may_remove_markers(check, mission_text, verb):
    card = "---\nkind: boarding/manoeuvre\nid: wreck\nchoose: {site: {marker: any}}\n"
    assert check(mission_text(REMOVED, more=f"{card}do: {{{verb}: site}}\n")).codes == []


@pytest.mark.parametrize(
    ("step", "codes"), [("{scuttle: 1}", IMPOSSIBLE), ("{blast: door}", []), ("{pry: door}", [])]
)
def test_a_term_that_opens_hatchways_lets_them_score(check, mission_text, step, codes):
    rules = f"rules: [{LOCKED}, {each_round(step)}]"
    assert check(mission_text(rules, scoring("{open: door}"))).codes == codes


@pytest.mark.parametrize(
    ("rule", "codes"),
    [
        (each_round("{scuttle: 1}"), ["out-of-reach"] * 2),
        (each_round("{blast: all}"), []),
        (each_round("{pry: all}"), []),
        ("{apply: ghostly}", []),
    ],
)
def test_a_term_that_opens_hatchways_makes_a_way(check, rule, codes):
    assert check(walled_mission(f"rules: [{LOCKED}, {rule}]")).codes == codes


def test_routes_count_on_a_hatchway_only_if_it_surely_opens(mission):
    def first_rounds(verb):
        ground = ground_of(*mission(f"rules: [{each_round(f'{{{verb}: door}}')}]"))
        return [first for _, first in ground.attacker.timed]

    assert (first_rounds("open"), first_rounds("blast")) == ([2], [])


@pytest.mark.parametrize(("step", "codes"), [("patch_up", IMPOSSIBLE), ("plant", [])])
def test_a_new_sort_of_touch_is_uncertain_unless_it_is_of_armies(check, mission_text, step, codes):
    lines = (f"rules: [{each_round(step)}]", scoring("{markers_held: 3}"))
    assert check(mission_text(*lines)).codes == codes


def test_an_undeclared_term_may_change_vp(check, mission, mission_text):
    def lines(step):
        return f"rules: [{each_round(step)}]", "starting_vp: {defender: 70}"

    assert check(mission_text(*lines("patch_up"))).codes == ["unwinnable-mission"]
    assert check(mission_text(*lines("{jettison: 1}"))).codes == []
    assert least_vp(*mission(*lines("{jettison: 1}"))) == {"attacker": 0, "defender": 0}


@pytest.mark.parametrize(("step", "codes"), [("patch_up", ["one-sided-rule"]), ("{pry: all}", [])])
def test_an_undeclared_term_may_make_up_for_a_lead(check, step, codes):
    fields = ("symmetric: true", "starting_vp: {defender: 5}", f"rules: [{each_round(step)}]")
    assert check(walled_mission(*fields)).codes == codes


@pytest.mark.parametrize(
    ("test", "codes"),
    [
        ("[heads, {not: heads}]", []),
        ("[{count: echoes}, {not: {count: echoes}}]", []),
        ("{count: echoes, is: 3}", []),
        ("{dominates: 3}", IMPOSSIBLE),
        ("[{dominates: 2}, {not: {markers_held: 1+}}]", IMPOSSIBLE),
        ("[{markers_held: 2}, {not: {dominates: 1+}}]", []),
    ],
)
def test_a_new_test_is_held_to_what_it_declares_and_no_more(check, mission_text, test, codes):
    assert check(mission_text(scoring(test))).codes == codes


def test_an_undeclared_selector_may_find_any_number(mission):
    line = "scoring: [{when: end-of-battle, for_each: {site: echoes}, vp: 5}]"
    assert most_vp(*mission(line)) == {"attacker": 90, "defender": 90}


@pytest.mark.parametrize(
    ("effect", "codes"), [("{cannot: advance}", ["wrong-value"]), ("ghostly", [])]
)
def test_an_undeclared_effect_may_improve_a_noted_weapon(check, effect, codes):
    card = f"\n---\nkind: boarding/enhancement\nid: charm\napply: {effect}\n"
    warlord = "{unit: captain, warlord: true, enhancement: charm, enhanced_weapon: pistol}"
    assert check(with_roster(warlord) + card).codes == codes
