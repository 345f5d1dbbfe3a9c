"""`common/rulings`: the page that gathers a game's rulings."""

from deckwright.common.documents.rulebook import RuleGroup, RulePage, Rulings
from deckwright.common.rulebook.games import check_game, game_of
from deckwright.core.blocks import Block, Definitions, Heading, Paragraph
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Page
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words


def publish(rulings: Rulings, context: Context, words: Words) -> list[Page]:
    game = game_of(rulings, context)
    entries: dict[str, list[tuple[Rich, Rich]]] = {}
    groups: dict[str, RuleGroup] = {}
    for rule in context.all("common/rule", RulePage):
        if (found := _entries(rule, words)) and game_of(rule, context) == game:
            key = ""
            if rule.group:
                group = context.get(rule.group, RuleGroup)
                key = str(group.id)
                groups[key] = group
            entries.setdefault(key, []).extend(found)

    blocks: list[Block] = [Paragraph(words.text(rulings.text))] if rulings.text else []
    for key in sorted(groups, key=lambda key: groups[key].order):
        blocks += Heading(words.title(groups[key]), key), Definitions(tuple(entries[key]))
    if "" in entries:
        heading = Heading(words.say("rulebook.house-rules"), "house-rules")
        blocks += heading, Definitions(tuple(entries[""]))
    count = sum(map(len, entries.values()))
    page = Page(
        game=game,
        chapter="rulings",
        title=words.title(rulings),
        blocks=tuple(blocks),
        summary=words.say("rulebook.rulings", count=count),
    )
    return [page]


def _entries(rule: RulePage, words: Words) -> list[tuple[Rich, Rich]]:
    """Each ruling under the question that it answers, with the way back to its rule."""
    entries = []
    for passage in rule.body:
        if passage.ruling:
            source = words.say("rulebook.see", pages=[words.link(rule)])
            question = words.text(passage.title) or words.title(rule)
            entries.append((question, joined((words.text(passage.ruling), source))))
    return entries


KIND = Kind(Rulings, check=check_game, publish=publish)
