"""Which stratagems a bot is offered at each of its chances to use one."""

from deckwright.boarding.bots.match import Window
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine import options
from deckwright.boarding.engine.actions.sequence import moments_now
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.kit import ANY_PHASE
from deckwright.boarding.engine.options import Option
from deckwright.boarding.vocabulary.timings import MOMENTS, STEPS


def stratagems_in(battle: Battle, side: Side, window: Window) -> list[Option]:
    """One that moves the phase on is kept for its moment; one of the phase is offered once."""
    events = battle.state.events
    if window not in ("event", "roll"):
        of_the_clock = (event for event in moments_now(battle) if event not in events)
        events = [event for event in of_the_clock if _window_of(event.name) == window]
    timely = {
        id(card)
        for event in events
        for card in battle.kit.stratagems_at.get(event.name, {}).values()
        if any(event.matches(MOMENTS[timing], side) for timing in card.when or (ANY_PHASE,))
    }
    return (
        [one for one in options.stratagems(battle, side) if id(one.card) in timely]
        if timely
        else []
    )


def _window_of(event: str) -> Window:
    return "end" if event.startswith("end-of") else "step" if event in STEPS else "start"
