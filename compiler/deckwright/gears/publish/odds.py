"""The odds tables of weapons against enemies, and the attack calculator."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from deckwright.core.blocks import Block, Choice, Heading, LookUp, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.parts import Page
from deckwright.core.rich import Rich, plain, rich
from deckwright.core.words import Words
from deckwright.gears.documents.dice import OMEN, Dice, dice_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine.odds import Faces, at_least, mean_wounds, wound_odds
from deckwright.gears.publish.matchups import COVER_DICE, Chances, attack_dice, chances
from deckwright.gears.publish.tables import name_then_figures

_ATTACK, _DEFENCE, _OMEN = range(1, 13), range(13), range(3)
_WOUNDS = range(1, 9)
_ENEMIES_ACROSS = 4

Percent = Callable[[Fraction], str]


def enemy_table(enemy: Enemy, weapons: Iterable[Weapon], context: Context, words: Words) -> Table:
    """Each weapon against one enemy."""
    pairs = ((words.link(weapon), weapon, enemy) for weapon in weapons)
    return _table(words.say("gears.card.type.weapon"), pairs, context, words)


def weapon_table(weapon: Weapon, enemies: Iterable[Enemy], context: Context, words: Words) -> Table:
    """One weapon against each enemy."""
    pairs = ((words.link(enemy), weapon, enemy) for enemy in enemies)
    return _table(words.say("gears.card.type.enemy"), pairs, context, words)


def explained(table: Table, words: Words) -> tuple[Block, ...]:
    if not table.rows:
        return ()
    heading = Heading(words.say("gears.odds.title"), "odds")
    return heading, table, Paragraph(words.say("gears.odds.key"), "note")


def _table(
    corner: Rich, pairs: Iterable[tuple[Rich, Weapon, Enemy]], context: Context, words: Words
) -> Table:
    faces, percent = Faces.of(dice_of(context)), _percent(words)
    rows = []
    for name, weapon, enemy in pairs:
        for label, overkill in _attacks(name, weapon, words) if enemy.has_statistics else ():
            odds = (chances(faces, weapon, enemy, cover, overkill=overkill) for cover in COVER_DICE)
            cells = (
                rich(percent(kill), bold=True) + rich(f"\n({percent(hurt)})") for kill, hurt in odds
            )
            rows.append((label, *cells))
    return Table(
        header=(corner, *(words.say(f"gears.odds.cover.{cover}") for cover in COVER_DICE)),
        rows=tuple(rows),
        align=name_then_figures(len(COVER_DICE), "right"),
    )


def all_odds(
    weapons: Sequence[Weapon], enemies: Sequence[Enemy], context: Context, words: Words
) -> Iterator[Table]:
    """Every weapon against every enemy: the chances to kill, then those to wound."""
    faces = Faces.of(dice_of(context))
    attacks = [
        (label, weapon, overkill)
        for weapon in weapons
        for label, overkill in _attacks(words.link(weapon), weapon, words)
    ]
    enemies = [enemy for enemy in enemies if enemy.has_statistics and attacks]

    def cell(outcome: str, weapon: Weapon, enemy: Enemy, overkill: bool) -> Rich:
        odds = (chances(faces, weapon, enemy, cover, overkill=overkill) for cover in COVER_DICE)
        bare, *covered = (_whole_percent(getattr(one, outcome)) for one in odds)
        return rich(bare, bold=True) + rich("".join(f"\u00a0/\u00a0{one}" for one in covered))

    for outcome, start in product(Chances._fields, range(0, len(enemies), _ENEMIES_ACROSS)):
        some = enemies[start : start + _ENEMIES_ACROSS]
        yield Table(
            caption=words.say(f"gears.odds.{outcome}"),
            header=(words.say("gears.card.type.weapon"), *map(words.title, some)),
            rows=tuple(
                (label, *(cell(outcome, weapon, enemy, overkill) for enemy in some))
                for label, weapon, overkill in attacks
            ),
            align=name_then_figures(len(some)),
        )


def _attacks(name: Rich, weapon: Weapon, words: Words) -> Iterator[tuple[Rich, bool]]:
    """A label for each attack that a weapon can make, and whether that is its overkill."""
    for overkill in (False, True):
        if dice := attack_dice(weapon, overkill=overkill):
            mode = "overkill" if overkill and not weapon.grenade else "normal"
            yield words.say(f"gears.odds.row.{mode}", name=name, dice=dice), overkill


def publish_dice(dice: Dice, context: Context, words: Words) -> list[Page]:
    blocks = (
        Paragraph(words.say("gears.calculator.how")),
        _calculator(Faces.of(dice), words),
        Heading(words.say("gears.dice.title"), "faces"),
        *faces_table(dice, words),
    )
    title, summary = words.say("gears.calculator.title"), words.say("gears.calculator.summary")
    return [Page(game="gears", chapter="tools", title=title, summary=summary, blocks=blocks)]


def faces_table(dice: Dice, words: Words) -> Iterator[Block]:
    """How to read ordinary dice as the game's."""

    def face(value: str | int, symbol: str) -> Rich:
        if isinstance(value, int):
            return words.say(f"gears.dice.{symbol}", count=value)
        return words.say("gears.dice.omen") if value == OMEN else rich("–")

    sides = max(len(dice.attack), len(dice.defence))
    rows = (
        (
            rich(str(side + 1)),
            face(dice.attack[side], "wounds") if side < len(dice.attack) else (),
            face(dice.defence[side], "shields") if side < len(dice.defence) else (),
        )
        for side in range(sides)
    )
    yield Paragraph(words.say("gears.dice.how"))
    yield Table(
        header=tuple(words.say(f"gears.dice.{key}") for key in ("roll", "attack", "defence")),
        rows=tuple(rows),
        align=("centre", "centre", "centre"),
    )


def _calculator(faces: Faces, words: Words) -> LookUp:
    percent = _percent(words)

    def answer(attack: int, defence: int, omen: int) -> tuple[str, ...]:
        odds = wound_odds(faces, attack, defence, omen)
        shares = (percent(at_least(odds, wounds)) for wounds in _WOUNDS if wounds < len(odds))
        return words.number(mean_wounds(odds), 2), *shares

    def choice(key: str, options: range, default: int) -> Choice:
        label = words.say(f"gears.calculator.{key}")
        return Choice(label, tuple(rich(str(one)) for one in options), options.index(default))

    answers = {pool: answer(*pool) for pool in product(_ATTACK, _DEFENCE, _OMEN)}
    usual = _DEFENCE[:5]
    fallback = Table(
        caption=words.say("gears.calculator.fallback"),
        header=((), *(words.say("gears.calculator.defence-dice", dice=dice) for dice in usual)),
        rows=tuple(
            (
                words.say("gears.calculator.attack-dice", dice=attack),
                *(rich(answers[attack, defence, 0][0]) for defence in usual),
            )
            for attack in _ATTACK[:8]
        ),
        align=name_then_figures(len(usual), "right"),
    )
    results = (words.say("gears.calculator.at-least", wounds=wounds) for wounds in _WOUNDS)
    return LookUp(
        id="gears-attack",
        choices=(
            choice("attack", _ATTACK, 4),
            choice("defence", _DEFENCE, 2),
            choice("omen", _OMEN, 0),
        ),
        results=(words.say("gears.calculator.mean"), *results),
        answers=tuple(answers.values()),
        fallback=fallback,
    )


def _percent(words: Words) -> Percent:
    """Fills the phrase once for each figure, since a table has hundreds."""
    said = cache(lambda number: plain(words.say("percent", number=number)))
    return lambda share: said(_whole_percent(share))


def _whole_percent(share: Fraction) -> str:
    """0 and 100 are kept for the impossible and the certain."""
    whole = round(100 * share)
    if share in (0, 1) or 0 < whole < 100:
        return str(whole)
    return ">99" if whole else "<1"
