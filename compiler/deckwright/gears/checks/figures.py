"""Checks, for each number of players, that the box has the figures that a mission spawns."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.fields import Ref
from deckwright.core.located import Span
from deckwright.core.rich import Address, plain
from deckwright.core.rules.terms import touches_in
from deckwright.gears.checks import codes
from deckwright.gears.checks.outline import Outline, spawned
from deckwright.gears.checks.players import players_phrase
from deckwright.gears.checks.reach import may_do_anything
from deckwright.gears.documents.box import base_of, figure_stock
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import LETTERS, for_players
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.touches import Spawns, SwapsEnemy, declared

Needs = Mapping[int, int]  # figures, by the number of players


def check_figures(mission: Mission, outline: Outline, context: Context) -> None:
    stock = figure_stock(context)
    letters = mission.enemies.by_letter
    swapped: set[str] = {swap.letter for swap in touches_in(mission, SwapsEnemy)}
    if may_do_anything(mission, context):
        swapped = set(LETTERS)
    # After the first level, a letter that gets swapped may stand for either enemy.
    certain = {letter: enemy for letter, enemy in letters.items() if letter not in swapped}
    context.report(*_unassigned(mission, outline, {*letters, *swapped, *mission.enemies.left_out}))
    at_set_up = [outline.levels[number - 1] for number in mission.first_levels]
    for index, level in enumerate(outline.levels):
        if mission.levels[index].apart:
            continue
        level = level if index else tuple(site for one in at_set_up for site in one)
        needs: dict[Address, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for letter, ref in (certain if index else letters).items():
            for players in mission.player_counts:
                needs[base_of(ref, context).address][players] += spawned(level, players)[letter]
        for address, figures in needs.items():
            enemy, span = context.get(str(address), Enemy), mission.at("levels", index)
            what, repair = f"level {index + 1}", "change a Location"
            context.report(*_shortage(span, what, enemy, figures, stock, repair, context))
    for step, spawn in declared(mission, Spawns):
        if named := (spawn.enemy if isinstance(spawn.enemy, Ref) else certain.get(spawn.enemy)):
            counts = {
                players: for_players(spawn.count, players) for players in mission.player_counts
            }
            enemy, span = base_of(named, context), step.at("count")
            context.report(
                *_shortage(span, "this step", enemy, counts, stock, "spawn fewer", context)
            )


def _unassigned(mission: Mission, outline: Outline, assigned: set[str]) -> Iterator[Diagnostic]:
    for letter in sorted(set(LETTERS) - assigned):
        for site in outline.sites:
            if counts := [n for n in mission.player_counts if letter in site.figures(n)]:
                yield codes.UNASSIGNED_LETTER.at(
                    site.ref.span,
                    location=site.ref,
                    letter=letter.upper(),
                    key=letter,
                    players=players_phrase(counts),
                )
                break


def _shortage(
    span: Span,
    what: str,
    enemy: Enemy,
    needs: Needs,
    stock: Mapping[Address, int],
    repair: str,
    context: Context,
) -> Iterator[Diagnostic]:
    players_by_need = defaultdict(list)
    for players, figures in needs.items():
        if figures > stock.get(enemy.address, figures):
            players_by_need[figures].append(players)
    if not players_by_need:
        return
    noun = context.words("en").noun(enemy)
    one, many = plain(noun.text), plain(noun.plural)
    said = " and ".join(
        f"{figures} {one if figures == 1 else many} with {players_phrase(counts)}"
        for figures, counts in players_by_need.items()
    )
    yield codes.SHORT_OF_FIGURES.at(
        span, what=what, needs=said, stock=stock[enemy.address], repair=repair
    )
