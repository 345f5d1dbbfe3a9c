"""Finds the game that a rulebook document is filed under."""

from deckwright.common.documents.rulebook import InGame, RuleGroup, RulePage
from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import suggest


def game_of(document: InGame, context: Context) -> str:
    """Its group's game, or its own, or its pack's only one. Failing those, its pack is its game."""
    if isinstance(document, RulePage) and document.group:
        return str(context.get(document.group, RuleGroup).game_name)
    if document.game_name:
        return str(document.game_name)
    groups = context.all("common/rule-group", RuleGroup)
    own = [group for group in groups if group.address.pack == document.address.pack]
    games = {str(group.game_name) for group in own or groups}
    return games.pop() if len(games) == 1 else document.game


def check_game(document: InGame, context: Context) -> None:
    if not (named := document.game_name):
        return
    games = {str(group.game_name) for group in context.all("common/rule-group", RuleGroup)}
    if named not in games:
        hint = suggest(named, games) or "add the game's core pack to `uses`"
        context.report(
            codes.UNKNOWN_REFERENCE.at(named.span, what="game", id=named, suggestion=hint)
        )
    elif (game := game_of(document, context)) != named:
        problem = f"this rule's group belongs to `{game}`"
        context.report(codes.WRONG_VALUE.at(named.span, problem=problem, repair="remove `game`"))
