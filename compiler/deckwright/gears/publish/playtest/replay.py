"""One game, turn by turn, with the cause of each event."""

from collections.abc import Iterator
from itertools import groupby

from deckwright.core.english import counted
from deckwright.core.playtests.trial import Account, Request
from deckwright.core.reports import TextLine, Toned
from deckwright.gears.bots.games import Record, play
from deckwright.gears.engine.happenings import AiCardDrawn
from deckwright.gears.engine.log import Event
from deckwright.gears.publish.playtest.subject import Subject

_EVENT_WIDTH = 66  # most fit, so their causes make a column


def replay_account(subject: Subject, request: Request, seed: int, players: int) -> Account:
    record = play(subject.kit, players, seed, request.bot, log=True)
    game = {
        "seed": seed,
        "players": players,
        "result": record.result,
        "turns": record.turns,
        "stage": record.stage + 1,
        "log": [
            {"turn": one.turn, "text": _text(one, subject), "cause": str(one.cause)}
            for one in record.log
        ],
    }
    about = f": seed {seed}, {counted(players, 'player')}, {request.bot} bot"
    title: TextLine = [Toned(subject.name, "strong"), about]
    lines = [*subject.caveats(request), title, *_story(record, subject)]
    return Account(subject.heading(request) | game, lines)


def _text(event: Event, subject: Subject) -> str:
    """A listed AI card does what its stand-in says, which its owner would not expect."""
    if isinstance(event.what, AiCardDrawn):
        address = event.what.card.document.address
        for ours, listed in subject.stand_ins:
            if listed and listed.address == address:
                return f"{event.text}, played by {ours.id}"
    return event.text


def _story(record: Record, subject: Subject) -> Iterator[TextLine]:
    for turn, events in groupby(record.log, key=lambda event: event.turn):
        yield ""
        yield [Toned(f"Turn {turn}" if turn else "Set-up", "strong")]
        for event in events:
            text = _text(event, subject)
            yield [f"  {text:<{_EVENT_WIDTH}}", Toned(f"  [{event.cause}]", "faint")]
    ending = f"{record.result.capitalize()} in stage {record.stage + 1}"
    yield ""
    yield [Toned(f"{ending}, after {counted(record.turns, 'turn')}.", "strong")]
