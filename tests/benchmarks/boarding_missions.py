"""The figures of docs/boarding/bot.md: python -m tests.benchmarks.boarding_missions [PART...]."""

import argparse
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice

import deckwright
from deckwright.boarding.board.features import Table
from deckwright.boarding.bots.play import play
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.engine import log
from deckwright.core.playtests.statistics import wilson_interval
from deckwright.core.resources import bundled

FIRST_SEED = 50_000_000  # tuning uses the seeds below it
WATCH, COURT = ROSTERS = "third-night-watch", "barons-welcome"
MISSIONS = (
    "salvage-rights",
    "failing-light",
    "hard-vacuum",
    "slow-burn",
    "ship-to-ship",
    "the-strongroom",
    "hold-the-bridge",
    "scuttling-charges",
)
# Added to the blocks of seeds of a mission that was tuned again after they had been seen.
MOVED_ON = {"hold-the-bridge": 100, "the-strongroom": 500, "scuttling-charges": 200}
GAMES_IF_UNEVEN = 400  # for a figure so near to a limit that chance could put it on either side
SENSIBLE = ("sensible", "sensible")
seen = Counter()  # of every battle played


@cache
def content():
    return deckwright.load(bundled("content") / "boarding-missions")


def kit_of(mission, attacker, defender):
    return content().battle(mission, attacker=attacker, defender=defender).kit


def battles(kit, block, games, bots=SENSIBLE):
    """Each block has seeds of its own. The records are not kept."""
    block += MOVED_ON.get(kit.mission.id, 0)
    for seed in islice(count(FIRST_SEED + 10_000 * block), games):
        record = play(kit, seed, bots)
        doubts = any(isinstance(entry, log.Doubt) for entry in record.battle.state.log)
        seen.update(battles=1, stalled=bool(record.stall), doubted=doubts)
        yield record


def share(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def decided(wins):
    return wins["attacker"] + wins["defender"]


def looks_even(wins):
    return 45 <= round(100 * wins["attacker"] / decided(wins)) <= 55


def sides(games, missions):
    heading(
        "Mission",
        "Attacker wins",
        "With the Watch",
        "With the Court",
        "First turn wins",
        "Drawn",
        "Never used",
    )
    for mission in missions:
        by_roster, first, used = [], 0, set()
        for index, roster in enumerate(ROSTERS):
            kit, wins = kit_of(mission, roster, roster), Counter()
            block = 10 * MISSIONS.index(mission) + index
            for record in battles(kit, block, max(games, GAMES_IF_UNEVEN)):
                wins[record.winner] += 1
                first += record.winner == record.battle.clock.first
                entries = record.battle.state.log
                used |= {one.line for one in entries if isinstance(one, log.Scored)}
                used |= {one.card for one in entries if isinstance(one, log.CompletedManoeuvre)}
                if wins.total() == games and looks_even(wins):
                    break
            by_roster.append(wins)
        own = [
            card.id
            for card in kit.playable_manoeuvres.values()
            if card.address in kit.mission_cards
        ]
        unused = [one for one in (*range(len(kit.scoring)), *own) if one not in used]
        both = sum(by_roster, Counter())
        shares = (share(wins["attacker"], decided(wins)) for wins in (both, *by_roster))
        row(kit.mission.id, *shares, share(first, decided(both)), both[None], unused or "Nothing")


def factions(games, missions):
    heading("Mission", "Watch wins", "Court wins", "Drawn")
    total = Counter()
    for mission in missions:
        wins = Counter()
        for index, rosters in enumerate((ROSTERS, ROSTERS[::-1])):
            roster_of = dict(zip(SIDES, rosters, strict=True))
            block = 10 * MISSIONS.index(mission) + 2 + index
            wins.update(
                roster_of.get(one.winner)
                for one in battles(kit_of(mission, *rosters), block, games)
            )
        row(mission, wins[WATCH], wins[COURT], wins[None])
        total += wins
    row("All", *(share(total[one], total[WATCH] + total[COURT]) for one in ROSTERS), total[None])


def bots(games, missions):
    heading("The sensible bot is the", "It wins", "Battles")
    wins = Counter()
    for mission in missions:
        for index, rosters in enumerate((ROSTERS, ROSTERS[::-1])):
            kit, block = kit_of(mission, *rosters), 10 * MISSIONS.index(mission) + 4 + index
            for side in SIDES:
                players = ["sensible" if one == side else "random" for one in SIDES]
                wins[side] += sum(one.winner == side for one in battles(kit, block, games, players))
    for side in SIDES:
        row(side.title(), share(wins[side], 2 * games * len(missions)), 2 * games * len(missions))


def with_markers_at_home(kit, side):
    """Each marker in the middle of a zone of its own, as near to a side's entry zones as can be."""
    field = kit.table.battlefield
    entries = [
        zone
        for name in kit.mission.entry_regions(side, underdog=False)
        for zone in field.region(name).zones
    ]

    def steps_away(zone):
        return min(abs(zone[0] - x) + abs(zone[1] - y) for x, y in entries)

    zones = sorted(field.grid.zones(), key=steps_away)
    spots = [(x + 0.5, y + 0.5) for x, y in zones]
    moved = (
        replace(one, at=at, centre=field.grid.to_mm(at))
        for one, at in zip(field.markers, spots, strict=False)
    )
    return replace(kit, table=Table(replace(field, markers=tuple(moved))))


def without_a_third(kit, side):
    """The roster's last units go, until a third of its points has."""
    own = [one for one in kit.musters if one.side == side]
    limit = sum(one.points for one in own) * 2 / 3
    while sum(one.points for one in own) > limit:
        own.pop()
    kept = (one for one in kit.musters if one.side != side or one in own)
    return replace(kit, musters=tuple(kept), underdog=side)


def changes(games, missions):
    heading("Change", "The side that it favours wins", "Battles")
    wins = Counter()
    for mission in missions[:1]:
        for index, (roster, side) in enumerate(zip(ROSTERS, SIDES, strict=True)):
            kit = kit_of(mission, roster, roster)
            changed = {
                "The markers are moved into its rooms": with_markers_at_home(kit, side),
                "Its opponent loses a third of its points": without_a_third(kit, other(side)),
            }
            for change, one in changed.items():
                wins[change] += sum(record.winner == side for record in battles(one, index, games))
    for change, won in wins.items():
        row(change, share(won, 2 * games), 2 * games)


# With how many battles each plays for one mission, pair of rosters and pair of bots.
PARTS = {
    "sides": (sides, 150),
    "factions": (factions, 10),
    "bots": (bots, 3),
    "changes": (changes, 20),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {' '.join(PARTS)}")
    parser.add_argument("--games", type=int, help="battles for each pairing")
    parser.add_argument("--mission", action="append", choices=MISSIONS, help="by default, all")
    arguments = parser.parse_args()
    for name in arguments.parts or PARTS:
        measure, games = PARTS[name]
        measure(arguments.games or games, arguments.mission or MISSIONS)
    heading("Battles", "Stalled", "With a move that the referee doubts")
    row(seen["battles"], seen["stalled"], seen["doubted"])


if __name__ == "__main__":
    main()
