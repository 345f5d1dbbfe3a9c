"""`common/rule`: one rule's page."""

from deckwright.common.documents.rulebook import RuleGroup, RulePage
from deckwright.common.rulebook.games import check_game, game_of
from deckwright.common.rulebook.passages import body_blocks, check_body
from deckwright.core.blocks import Paragraph
from deckwright.core.context import Context
from deckwright.core.game import Kind
from deckwright.core.parts import Page
from deckwright.core.words import Words

_AFTER_EVERY_GROUP = 1001


def check(rule: RulePage, context: Context) -> None:
    check_game(rule, context)
    check_body(rule, rule.body, context)


def publish(rule: RulePage, context: Context, words: Words) -> list[Page]:
    group = context.get(rule.group, RuleGroup) if rule.group else None
    summary = words.text(rule.summary)
    page = Page(
        game=game_of(rule, context),
        chapter="rules",
        title=words.title(rule),
        blocks=(Paragraph(summary), *body_blocks(rule.body, context, words)),
        summary=summary,
        group=words.title(group) if group else words.say("rulebook.house-rules"),
        order=group.order if group else _AFTER_EVERY_GROUP,
        other_names=rule.other_names(words.language),
    )
    return [page]


KIND = Kind(RulePage, check=check, publish=publish)
