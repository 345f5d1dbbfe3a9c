"""One game, turn by turn, with the cause of each event."""

from collections.abc import Iterator
from itertools import groupby

from deckwright.core.english import counted
from deckwright.core.playtests.trial import Account, Request
from deckwright.core.reports import TextLine, Toned
from deckwright.gears.bots.games import Record, play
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
            {"turn": one.turn, "text": one.text, "cause": str(one.cause)} for one in record.log
        ],
    }
    about = f": seed {seed}, {counted(players, 'player')}, {request.bot} bot"
    title: TextLine = [Toned(subject.name, "strong"), about]
    lines = [*subject.caveats(request), title, *_story(record)]
    return Account(subject.heading(request) | game, lines)


def _story(record: Record) -> Iterator[TextLine]:
    for turn, events in groupby(record.log, key=lambda event: event.turn):
        yield ""
        yield [Toned(f"Turn {turn}" if turn else "Set-up", "strong")]
        for event in events:
            yield [f"  {event.text:<{_EVENT_WIDTH}}", Toned(f"  [{event.cause}]", "faint")]
    ending = f"{record.result.capitalize()} in stage {record.stage + 1}"
    yield ""
    yield [Toned(f"{ending}, after {counted(record.turns, 'turn')}.", "strong")]
