"""A weapon's or an enemy's card, and its page with the odds."""

from deckwright.core.blocks import Cards, Table
from deckwright.core.cards import Card
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part
from deckwright.core.words import Words
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.publish.cards import enemy_card, weapon_card
from deckwright.gears.publish.odds import enemy_table, explained, weapon_table

# The nearest packs' last cards: a page of odds stays short however large the pack.
_MOST_OPPONENTS = 16


def publish_weapon(weapon: Weapon, context: Context, words: Words) -> list[Part]:
    if not (weapon.has_statistics or weapon.rules):
        return []
    enemies = [enemy for enemy in context.all("gears/enemy", Enemy) if enemy.has_statistics]
    table = weapon_table(weapon, enemies[-_MOST_OPPONENTS:], context, words)
    return _parts(weapon_card(weapon, context, words), table, words)


def publish_enemy(enemy: Enemy, context: Context, words: Words) -> list[Part]:
    if not (enemy.has_statistics or enemy.rules):
        return []
    weapons = [weapon for weapon in context.all("gears/weapon", Weapon) if weapon.has_statistics]
    table = enemy_table(enemy, weapons[-_MOST_OPPONENTS:], context, words)
    return _parts(enemy_card(enemy, context, words), table, words)


def _parts(card: Card, odds: Table, words: Words) -> list[Part]:
    page = Page(
        game="gears",
        chapter="cards",
        title=card.title,
        summary=card.type_line,
        group=card.deck_name,
        blocks=(Cards((card,)), *explained(odds, words)),
    )
    return [card, page]
