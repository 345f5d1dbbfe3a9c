"""Which stratagems a bot is offered at each of its chances to use one."""

from deckwright.boarding.bots.match import Window
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine import options
from deckwright.boarding.engine.actions.sequence import moments_now
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.kit import ANY_PHASE
from deckwright.boarding.engine.options import Option
from deckwright.boarding.vocabulary.timings import MOMENTS


def stratagems_in(battle: Battle, side: Side, window: Window) -> list[Option]:
    """One that ends the phase is kept for its end, and one of the phase is offered once."""
    events = battle.state.events
    if window in ("start", "end"):
        of_the_clock = (event for event in moments_now(battle) if event not in events)
        events = [one for one in of_the_clock if one.name.startswith("end-of") == (window == "end")]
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
