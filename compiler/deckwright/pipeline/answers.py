"""Puts each situation's questions to its game."""

from typing import Any

from deckwright.core.model import Document
from deckwright.games import GAMES
from deckwright.pipeline.project import Project


def answers(project: Project) -> dict[str, list[Any]]:
    """The answers of every situation that can be set up, even where others have errors."""
    found = {}
    for document in project.documents(Document):
        ask = GAMES.kind(document.kind).ask
        if ask and (given := project.apply(ask, document)) is not None:
            found[project.key(document)] = given
    return found
