"""The tracker gives the referee's score, CP and turn at every phase of a battle.

Battles are decided by chance and not by moves, so that they reach lines and caps that play seldom
does. The tracker is told only what the players did; what that is worth it must work out.
"""

import random
from dataclasses import dataclass, replace

from deckwright.boarding.documents.cards import Manoeuvre
from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.engine import Action, Battle, EndPhase, log, new_battle
from deckwright.boarding.engine.actions.sequence import start_battle
from deckwright.boarding.engine.casualties import deal_mortal_wounds
from deckwright.boarding.engine.clock import NEVER
from deckwright.boarding.engine.scoring import gain_cp, score_manoeuvre
from deckwright.boarding.publish.score_sheet import tally_of
from deckwright.core.rich import plain
from tests.output.site import sample
from tests.output.site.browsing import Host

BATTLES = 2  # of each mission
AFTER_THE_TURN = ("start-", "end-of-battle")  # moments for which the tracker is moved on first

# What no bundled mission need have: both sides draining, and a table with one cap for its rows.
AWKWARD = """
starting_vp: {attacker: 5}
most_vp: 60
scoring:
  - {when: end-of-your-turn, if: {control: 1}, vp: 15, drain: true}
  - {when: end-of-your-command-phase, if: {control: 2}, vp: 10}
  - {when: start-of-round, if: {control: 3}, vp: 1}
  - when: end-of-round
    for_each: {site: {marker: any, held_by: you}}
    outcomes: [{if: {markers_held: more}, vp: 4}, {vp: 3}]
    most: 14
"""

PLAY = """(steps) => steps.map((taps) => {
    for (const selector of taps) {
        const control = document.querySelector(selector);
        if (!control?.checkVisibility() || control.ariaDisabled === "true") return selector;
        control.click();
    }
    const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.value);
    return [...texts("[data-round]"), ...texts("[data-total]"), ...texts("[data-counter] output")];
})"""


def first_option(_battle, decision):
    return decision.options[0]


@dataclass(frozen=True)
class Chance(Action):
    """Markers change hands and states, a unit may die or make a manoeuvre, and CP may be spent."""

    seed: int
    favoured: str
    cards: list

    def perform(self, battle):
        dice, state = random.Random(self.seed), battle.state
        for marker in battle.table.markers:
            state.secured[marker] = dice.choice((*SIDES, self.favoured))
            for name in battle.kit.mission.states:
                if dice.random() < 0.02:
                    state.states[marker, str(name)] = NEVER
        if dice.random() < 0.3:
            gain_cp(battle, dice.choice(SIDES), -2)
        unit = dice.choice(list(battle.units.values()))
        for card in self.cards:
            if card.side in (None, unit.side) and dice.random() < 0.25:
                score_manoeuvre(battle, card, unit)
        if dice.random() < 0.2:
            deal_mortal_wounds(battle, unit, 99)


def deeds(battle, action):
    """Takes an action, and gives each scoring that it earned, before any cap or drain."""
    kit = replace(battle.kit)
    lines = (one.model_copy(update={"most": None, "drain": False}) for one in battle.kit.scoring)
    vars(kit)["scoring"] = tuple(lines)
    twin = Battle(kit, battle.state.copy())
    before = len(twin.state.log)
    for one in (twin, battle):
        one.take(action, decide=first_option)
    return [entry for entry in list(twin.state.log)[before:] if isinstance(entry, log.Scored)]


def control(tally, deed):
    own = f"score-{deed.line + 1}"
    line = next(one for one in tally.lines if own in (one.id, one.group) and one.points == deed.vp)
    return f'[data-line="{line.id}"] [data-side="{deed.side}"] :is(input, [data-step="1"])'


def by_hand(side, cp):
    return [f'[data-counter] [data-side="{side}"] [data-step="{1 if cp > 0 else -1}"]'] * abs(cp)


def play(battle, context, tally, seed):
    """For each half of each phase: the players' taps, and what the referee then has."""
    scoring = battle.kit.scoring
    cards = [context.get(one.completed, Manoeuvre) for one in scoring if one.completed]
    start_battle(battle)
    taps = [] if tally.first else [f'[data-first] [data-side="{battle.clock.first}"] input']
    shown_cp = dict.fromkeys(SIDES, 0)
    for count in range(seed * 1000, (seed + 1) * 1000):
        turn = battle.clock.time.turn
        is_eventful = count % 2 and turn >= 0
        earned = deeds(battle, Chance(count, SIDES[seed % 2], cards) if is_eventful else EndPhase())
        is_over, is_new_turn = battle.phase == "over", battle.clock.time.turn != turn
        later = [deed for deed in earned if str(scoring[deed.line].when).startswith(AFTER_THE_TURN)]
        taps += [control(tally, deed) for deed in earned if deed not in later]
        taps += ['[data-turn="1"]'] * (is_over or (is_new_turn and turn >= 0))
        taps += [control(tally, deed) for deed in later]
        for side in SIDES:
            # Each Command phase's own CP is the tracker's to add.
            taps += by_hand(side, battle.cp(side) - shown_cp[side] - is_new_turn)
            shown_cp[side] = battle.cp(side)
        if is_over and battle.kit.mission.painted_vp:
            taps.append('[data-line="painted"] [data-side="defender"] input')

        clock = "End of the game"
        if not is_over:
            whose = plain(dict(tally.sides)[battle.active])
            clock = f"Round {battle.round} of {tally.rounds} · {whose}’s turn"
        figures = [*map(battle.vp, SIDES), *map(battle.cp, SIDES)]
        yield taps, [clock, *map(str, figures)]
        if is_over:
            return
        taps = []


def compare(read, project):
    """Plays each of the project's missions, and says how many there are."""
    missions = {}
    for mission in project.documents(Mission):
        context = project.context(project.views[mission.address.pack])
        missions[mission.id] = mission, context, tally_of(mission, context, context.words("en"))
    pages = (sample.page(str(name), "Battle", tally) for name, (*_, tally) in missions.items())
    host = Host(sample.site(*pages))
    page = read("en/index.html", root=host.url)
    for name, (mission, context, tally) in missions.items():
        page.goto(f"{host.url}en/{sample.PACK}/{name}.html")
        army = str(context.all("boarding/roster", Roster)[0].address)
        scores = set()
        for seed in range(BATTLES):
            battle = new_battle(
                mission, context, attacker=army, defender=army, seed=seed, painted=["defender"]
            )
            taps, refereed = zip(*play(battle, context, tally, seed), strict=True)
            assert page.evaluate(PLAY, taps) == list(refereed), (name, seed)
            page.locator("[data-reset]").dispatch_event("click")
            scores |= {tuple(shown[1:3]) for shown in refereed}
        assert len(scores) > 3, name
    host.stop()
    return len(missions)


def test_on_every_bundled_mission(read, bundled):
    assert compare(read, bundled) >= 8


def test_where_order_and_shared_caps_matter(read, load):
    pack = {
        "deckwright.yaml": "{format: 1, id: mine, name: Mine, uses: [boarding-missions]}",
        "it.yaml": sample.mission_text(AWKWARD),
    }
    assert compare(read, load(pack)) == 1
