"""A detachment's page, and the cards of its rules."""

from collections.abc import Iterator

from deckwright.boarding.documents.detachment import DatasheetChange, Detachment
from deckwright.boarding.documents.forces import Faction, MusteringList
from deckwright.boarding.documents.unit import Unit, armed
from deckwright.boarding.publish.card import SIZE, owner_line
from deckwright.boarding.publish.card_wording import text_of_parts
from deckwright.boarding.publish.forces.datasheet import named
from deckwright.boarding.publish.forces.pages import (
    DETACHMENT,
    detachment_cards,
    forces_page,
    heading,
    list_blocks,
)
from deckwright.boarding.vocabulary.keywords import keyword_name, trait_name
from deckwright.boarding.vocabulary.wording import BoardingWords, ability_text
from deckwright.core.blocks import Block, Definitions, Include, Items, Paragraph
from deckwright.core.cards import Card, Section
from deckwright.core.context import Context
from deckwright.core.fields import Id
from deckwright.core.parts import Part
from deckwright.core.rich import Rich, joined
from deckwright.core.spelling import fold
from deckwright.core.words import Words


def publish_detachment(detachment: Detachment, context: Context, words: Words) -> list[Part]:
    faction = context.get(detachment.faction, Faction)
    summary = words.say("boarding.forces.detachment", faction=faction)
    blocks: list[Block] = [Paragraph(summary)]
    if detachment.story:
        blocks.append(Paragraph(words.text(detachment.story), "story"))
    blocks += rule_blocks(detachment, context, words)
    if detachment.list:
        blocks.append(heading("mustering", words))
        blocks += list_blocks(context.get(detachment.list, MusteringList), context, words)
    if changes := [line for one in detachment.changes for line in _change(one, context, words)]:
        blocks += heading("changes", words), Items(tuple(changes))
    if cards := detachment_cards(detachment, context):
        blocks += heading("cards", words), *(Include(card.address) for card in cards)
    page = forces_page(
        detachment, context, words, blocks, faction=faction, order=DETACHMENT, summary=summary
    )
    return [page, *(_card(detachment, key, context, words) for key in detachment.rules)]


def rule_blocks(detachment: Detachment, context: Context, words: Words) -> Iterator[Block]:
    if detachment.rules:
        yield heading("detachment-rule", words)
        yield Definitions(
            tuple(
                (named(key, rule.name, words), _rule_text(detachment, key, context, words))
                for key, rule in detachment.rules.items()
            )
        )


def _rule_text(detachment: Detachment, key: Id, context: Context, words: Words) -> Rich:
    def speaker() -> BoardingWords:
        one = BoardingWords(words, None, context, holder="you")
        one.learn_states(detachment.states)
        return one

    rule = detachment.rules[key]
    return text_of_parts(rule, rule.also, speaker)


def _card(detachment: Detachment, key: Id, context: Context, words: Words) -> Card:
    rule = detachment.rules[key]
    return Card(
        id=f"{detachment.id}-{key}",
        deck="detachments",
        deck_name=words.say("boarding.forces.card.deck"),
        design="boarding",
        size=SIZE,
        title=named(key, rule.name, words),
        type_line=words.say("boarding.forces.card.type"),
        accent="any",
        sections=(Section((), _rule_text(detachment, key, context, words)),),
        flavour=words.text(rule.flavour),
        footer=owner_line(detachment, context, words),
        overflow="card",
    )


def _change(change: DatasheetChange, context: Context, words: Words) -> Iterator[Rich]:
    def keywords(names: tuple[str, ...]) -> list[Rich]:
        printed = (keyword_name(name, words, context) for name in names)
        return [words.say("boarding.forces.change.keyword", keyword=name) for name in printed]

    loses, gains = change.loses, change.gains
    units = [context.get(ref, Unit) for ref in change.units]
    sheets = [armed(unit, context) for unit in units or context.all("boarding/unit", Unit)]
    names = {
        key: ability.name
        for sheet in sheets
        for key, ability in (*sheet.abilities.items(), *sheet.leader_abilities.items())
    }
    lost = [
        *(trait_name(fold(name), None, context, words) for name in loses.core),
        *(named(key, names.get(key), words) for key in loses.abilities),
        *keywords(loses.keywords),
    ]
    gained = [
        *(trait_name(trait.name, trait.amount, context, words) for trait in gains.core),
        *(named(key, ability.name, words) for key, ability in gains.abilities.items()),
        *keywords(gains.keywords),
    ]
    who = joined(map(words.link, units), ", ") or words.say("boarding.forces.change.all")
    if lost:
        yield words.say("boarding.forces.change.loses", units=who, things=lost)
    if gained:
        texts = (ability_text(ability, words, context) for ability in gains.abilities.values())
        yield joined((words.say("boarding.forces.change.gains", units=who, things=gained), *texts))
