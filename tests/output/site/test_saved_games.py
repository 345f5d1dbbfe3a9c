"""What a player has entered is never lost or changed in silence, in either browser."""

import json

import pytest

from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.publish.score_sheet import tally_of
from deckwright.core import blocks as b
from deckwright.core.rich import rich
from tests.output.site import sample

MISSION, ODDS, CARDS = (
    "en/common-core/breach.html",
    "en/common-core/odds.html",
    "en/cards-boarding.html",
)
NEXT, PREVIOUS = '[data-turn="1"]', '[data-turn="-1"]'
TOTALS, CP = "[data-total]", '[data-counter] [data-side="attacker"]'
DRAIN = '[data-line="drain"] [data-step="1"]'

HOLD = "{when: end-of-your-turn, if: {control: 1}, vp: 45}"
KILL = "{when: end-of-your-turn, if: {warlord_slain: opponent}, vp: 30}"
NEW = "{when: end-of-your-turn, if: {control: 2}, vp: 5}"


def step(number):
    return f".checklist li:nth-child({number}) input"


def line(number, side):
    return f'[data-line="score-{number}"] [data-side="{side}"] input'


def chip(value):
    return f'.filter input[value="{value}"]'


def site_with(*blocks):
    return sample.site(sample.page("breach", "Breach", *blocks))


@pytest.fixture
def scored_by(load):
    """A site with the tracker of a mission that has these scoring lines."""

    def build(*lines):
        project = load(sample.mission_text(f"scoring: [{', '.join(lines)}]"))
        (mission,) = project.documents(Mission)
        context = project.context(project.views[mission.address.pack])
        return site_with(tally_of(mission, context, context.words("en")))

    return build


def rebuild(phone, files):
    phone.host.files = files
    phone.reload()


def test_a_score_outlives_new_builds_and_a_real_change_is_said(phone, scored_by):
    phone.visit(scored_by(HOLD, KILL), MISSION)
    phone.tap(line(1, "attacker"))
    phone.tap(line(2, "defender"))
    phone.shows(TOTALS, "45", "30")

    rebuild(phone, scored_by(NEW, KILL.replace("{when", "{name: Renamed, when"), HOLD))
    phone.shows(TOTALS, "45", "30")
    phone.shows(".notice")

    rebuild(phone, scored_by(NEW, KILL, HOLD.replace("45", "40")))
    phone.tap(NEXT)
    phone.reload()
    phone.shows(TOTALS, "40", "30")
    phone.says(".notice", "It stood at 45–30")
    phone.tap(".notice button")
    phone.shows(".notice")

    rebuild(phone, scored_by(NEW, HOLD.replace("45", "40")))
    phone.shows(TOTALS, "40", "0")
    phone.says(".notice", "It stood at 40–30")


def test_what_release_1_saved_is_carried_over(phone, files):
    marks = {"drain attacker 1": 1, "markers defender 2": 2, "major attacker 0": 1}
    game = {"turn": 2, "marks": marks | {"cp attacker": -2}}
    plan = '[["wall-100"],["wall-400"],["wall-700"]]'
    saved = {
        "tally.score": {"turn": 0, "marks": {}, "before": game},
        "checklist.set-up": {"plan": plan, "ticks": [False, True, False]},
    }
    phone.visit(files, MISSION)
    folder = phone.host.folder.replace(" ", "%20")
    for name, value in saved.items():
        key = f"deckwright {folder} common-core:breach:{name}"
        phone.run(f"localStorage.setItem({key!r}, {json.dumps(value)!r})")
    phone.reload()
    phone.has_ticked(".checklist", "Wall 400")
    phone.tap(".tracker [data-undo]")
    phone.shows(TOTALS, "35", "25")
    phone.shows(f"{CP} output", "1")
    phone.says(".notice", "saved by an earlier version")


def test_cp_spent_later_stays_spent_when_an_earlier_turn_is_corrected(phone, files):
    phone.visit(files, MISSION)
    phone.tap(NEXT, 2)
    phone.tap(f'{CP} [data-step="-1"]', 3)
    phone.tap(PREVIOUS, 2)
    phone.tap(f'{CP} [data-step="1"]')
    phone.tap(NEXT, 2)
    phone.shows(f"{CP} output", "1")


def test_starting_again_can_be_undone_after_any_number_of_taps(phone, files):
    phone.visit(files, MISSION)
    phone.tap(DRAIN)
    phone.tap(step(2))
    for widget, slip in ((".tracker", NEXT), (".checklist", step(1))):
        phone.tap(f"{widget} [data-reset]")
        phone.tap(slip)
        phone.tap(f"{widget} [data-reset]", 2)
    phone.reload()
    phone.shows(TOTALS, "0", "20")
    phone.has_ticked(".checklist")
    phone.tap(".tracker [data-undo]", 2)
    phone.shows(TOTALS, "15", "5")
    phone.tap(".checklist [data-undo]", 2)
    phone.has_ticked(".checklist", "Wall 400")
    phone.tap(".checklist [data-undo]")
    phone.has_ticked(".checklist", "Wall 100")


def test_ticks_follow_their_steps_into_a_new_build(phone):
    def steps(**texts):
        items = (b.ChecklistItem(rich(text), (name,)) for name, text in texts.items())
        return site_with(b.Checklist(id="set-up", figure="map", steps=tuple(items)))

    phone.visit(steps(a="Wall A1", b="Marker at 3, 4"), MISSION)
    phone.tap(step(1))
    phone.tap(step(2))
    rebuild(phone, steps(c="Wall B2", a="Wall A1", b="Marker at 5, 4"))
    phone.has_ticked(".checklist", "Wall A1")
    phone.says(".notice", "The set-up has changed")


def elsewhere(phone, path, *taps):
    """Changes things on the French page, then comes back to the English one by Back."""
    here = phone.run("location.href")
    phone.open(path.replace("en/", "fr/"))
    for selector in taps:
        phone.tap(selector)
    phone.back()
    phone.expect("[location.href, document.readyState]", [here, "complete"])
    phone.run("new Promise((done) => setTimeout(done, 50))")  # a browser restores forms late


def test_after_back_the_mission_shows_what_is_saved(phone, files):
    lanes = '.figure input[value="lanes"]'
    phone.visit(files, MISSION)
    phone.tap(NEXT, 2)
    mine = (step(1), lanes, '[data-line="hold"] input')
    for selector in mine:
        phone.tap(selector)
    elsewhere(phone, MISSION, *mine, step(2))
    phone.has_ticked("main", "Codes", "Wall 400")
    phone.tap(step(3))
    phone.reload()
    phone.has_ticked("main", "Codes", "Wall 400", "Wall 700")


def test_after_back_a_calculator_shows_the_odds_of_its_inputs(phone, files):
    phone.visit(files, ODDS)
    phone.tap('[data-step="1"]')
    elsewhere(phone, ODDS, '[data-step="1"]', '[data-step="1"]')
    phone.expect(phone.each("select", "one.value"), ["7", "0"])
    phone.shows(".calculator dd", "7 v 0", "63%")


def test_after_back_or_a_reload_the_filter_shows_the_cards_of_its_chips(phone, files):
    phone.visit(files, CARDS)
    phone.tap(chip("move"))
    elsewhere(phone, CARDS, ".filter [data-reset]")
    phone.has_ticked(".filter")
    phone.says(".filter output", "4 of 4")

    phone.open("en/common-core/will.html")
    phone.tap(".trail a:last-child")
    phone.expect("[location.hash, document.readyState]", ["#from.common-core.will", "complete"])
    phone.tap(chip("fight"))
    phone.reload()
    phone.has_ticked(".filter", "fight")
    phone.shows(".card-title a", "Counter", "Again")


def test_a_filter_from_one_deck_does_not_empty_another(phone, files):
    phone.visit(files, CARDS)
    phone.tap(chip("fight"))
    phone.tap(chip("enhancements"))
    phone.shows(".card-title a", "Will")
    phone.tap(chip("stratagems"))
    phone.shows(".card-title a", "Counter", "Again", "Will")
