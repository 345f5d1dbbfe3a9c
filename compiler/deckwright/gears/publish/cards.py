"""Makes Order, AI, COG, Weapon and Enemy cards. One that is only listed makes none."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.core.cards import Card, Facet, Section, Stat
from deckwright.core.context import Context
from deckwright.core.rich import Rich, capitalised, joined, rich, styled
from deckwright.core.words import Words
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.publish.blank import blank_card
from deckwright.gears.publish.looks import look_of
from deckwright.gears.vocabulary.wording import ability_texts, ai_words, order_steps

_NONE = "–"


def publish_order(order: Order, context: Context, words: Words) -> list[Card]:
    steps = order_steps(order, context, words)
    name = words.say(f"gears.reaction.{order.reaction}")
    icon = Icons(context, words).asset(order.reaction)
    reaction = Section(name, words.say(f"gears.reaction.{order.reaction}.text"), "note", icon)
    card = replace(
        blank_card(order, context, words),
        type_line=words.say("gears.card.order-for", reaction=name),
        corner=icon,
        cost=rich(f"{order.min_players}+" if order.min_players > 1 else ""),
        sections=(
            *(Section((), text, "step" if steps[1:] else "plain") for text in steps),
            reaction,
        ),
        facets=(Facet("reaction", words.say("gears.card.reaction"), order.reaction, name),),
    )
    return [card]


def publish_ai(ai: AiCard, context: Context, words: Words) -> list[Card]:
    if ai.is_blank:
        return []
    owner = context.get(ai.owner, Enemy) if ai.owner else None
    owner_name = words.title(owner) if owner else words.say("gears.card.general")
    facet = Facet(
        "owner", words.say("gears.card.type.enemy"), owner.id if owner else "-", owner_name
    )
    card = replace(
        blank_card(ai, context, words),
        type_line=words.say("gears.card.ai-of", owner=owner_name),
        cost=rich(str(ai.number or "")),
        sections=tuple(_ai_sections(ai, context, words)),
        facets=(facet,),
    )
    if owner:
        card = replace(card, accent=look_of(owner, context).accent, corner="symbol")
    return [card]


def _ai_sections(ai: AiCard, context: Context, words: Words) -> Iterator[Section]:
    said = ai_words(ai, context, words)
    if said.for_each:
        yield Section((), styled(capitalised(said.for_each), bold=True))
    if said.test:
        yield Section(words.say("gears.card.if"), capitalised(said.test), "test")
        if said.do:
            yield Section(words.say("gears.card.then"), said.do, "then")
        if said.otherwise:
            yield Section(words.say("gears.card.otherwise"), said.otherwise, "otherwise")
    elif ai.text:
        yield Section((), said.do)
    else:
        label = words.say("gears.card.acts" if said.for_each else "gears.card.event")
        yield Section(label, said.do, "then")
    if said.if_none:
        yield Section((), said.if_none, "note")


def publish_cog(cog: Cog, context: Context, words: Words) -> list[Card]:
    if not cog.weapons and not cog.rules:
        return []
    icons = Icons(context, words)
    loadout = []
    for ref, tokens in cog.weapons.items():
        weapon = context.get(ref, Weapon)
        token = icons.text("grenade" if weapon.grenade else "ammo")
        loadout.append(words.say("gears.card.carried", weapon=weapon, tokens=tokens, token=token))
    weapons = Section(words.say("gears.card.loadout"), rich("\n") + joined(loadout, "\n"))
    card = replace(
        blank_card(cog, context, words),
        stats=(
            _stat("hand-limit", cog.hand_limit, "order", icons, words),
            _stat("defence", cog.defence, "defence-die", icons, words),
        ),
        sections=(*_abilities(cog, context, words), *([weapons] if loadout else [])),
    )
    return [card]


def weapon_card(weapon: Weapon, context: Context, words: Words) -> Card:
    icons = Icons(context, words)
    sort = "grenade" if weapon.grenade else "special" if weapon.special else "plain"
    stats = (
        _stat("range", weapon.range, "range", icons, words),
        _stat("normal", weapon.normal or _NONE, "attack-die", icons, words),
        _stat("overkill", weapon.overkill or _NONE, "attack-die", icons, words),
    )
    notes = [words.say("gears.card.grenade-rule")] if weapon.grenade else []
    token = icons.text("grenade" if weapon.grenade else "ammo")
    notes.append(words.say("gears.card.found-with", tokens=weapon.ammo, token=token))
    return replace(
        blank_card(weapon, context, words),
        type_line=words.say("gears.card.weapon-of", sort=sort),
        stats=stats if weapon.has_statistics else (),
        sections=(*_abilities(weapon, context, words), Section((), joined(notes), "note")),
    )


def enemy_card(enemy: Enemy, context: Context, words: Words) -> Card:
    icons = Icons(context, words)
    stats = [
        _stat("health", enemy.health, "health", icons, words),
        _stat("wounded", "/".join(map(str, enemy.wounded)) or _NONE, "wound", icons, words),
        _stat("defence", enemy.defence, "defence-die", icons, words),
        _stat("attack", enemy.attack, "attack-die", icons, words),
    ]
    notes: list[Rich] = [words.say("gears.card.takes-cover", does=enemy.takes_cover)]
    if enemy.drops:
        notes.append(words.say("gears.card.drops", weapon=enemy.drops))
    if enemy.variant_of:
        notes.append(words.say("gears.card.variant", enemy=enemy.variant_of))
    sections = [*_abilities(enemy, context, words), Section((), joined(notes), "note")]
    if enemy.range is not None:
        reach = words.say("gears.card.enemy-range", range=enemy.range)
        sections.insert(0, Section((), reach, icon=icons.asset("range")))
    return replace(
        blank_card(enemy, context, words),
        accent=look_of(enemy, context).accent if enemy.has_statistics else "enemy",
        corner="symbol" if enemy.has_statistics else None,
        stats=tuple(stats) if enemy.has_statistics else (),
        sections=tuple(sections),
    )


def _stat(key: str, value: object, icon: str, icons: Icons, words: Words) -> Stat:
    return Stat(words.say(f"gears.card.stat.{key}"), rich(str(value)), icons.asset(icon))


def _abilities(card: AbleCard, context: Context, words: Words) -> Iterator[Section]:
    for ability in ability_texts(card, context, words):
        text = styled(ability.text, italic=ability.sort == "constant")
        if ability.sort == "omen":
            text = joined([Icons(context, words).text("omen"), text], "\u00a0")
        yield Section((), text)
