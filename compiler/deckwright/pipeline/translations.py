"""What a language lacks: authors' texts, and the phrases that rules are worded with."""

from collections.abc import Iterator
from typing import Any

from deckwright.core.context import Context
from deckwright.core.model import Document, walk
from deckwright.core.phrasebook import PhrasebookDocument
from deckwright.core.text import Text
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.checks import missing_phrases
from deckwright.source.view import PHRASEBOOK, View


def lacking_texts(project: Project, language: str) -> Iterator[tuple[str, Text]]:
    """Each text under the path that would fall back, with its document's key."""
    for document in project.documents(Document):
        if not isinstance(document, PhrasebookDocument):
            for text in project.apply(_texts, document) or ():
                if not text.serves(language):
                    yield project.key(document), text


def lacking_phrases(project: Project, language: str) -> list[str]:
    keys = (key for view in _views(project) for key in missing_phrases(view, language))
    return list(dict.fromkeys(keys))


def phrasebook_for(project: Project, language: str) -> dict[str, Any]:
    """A phrasebook document that has, in English, all that the language lacks."""
    lacking = set(lacking_phrases(project, language))
    forms: dict[str, str] = {}
    nouns: dict[str, object] = {}
    phrases: dict[str, str] = {}
    for view in _views(project):
        english, own = view.phrasebook("en"), view.phrasebook(language)
        forms |= {key: str(form) for key, form in english.forms.items() if key not in own.forms}
        phrases |= {key: str(text) for key, text in english.phrases.items() if key in lacking}
        for key in (key for key in english.nouns if key in lacking):
            noun = english.nouns[key]
            nouns[key] = {
                "text": str(noun.source),
                "gender": "m",
                "plural": str(noun.plural or f"{noun.source}s"),
            }
    head = {"kind": PHRASEBOOK, "id": f"phrases-{language}", "language": language}
    return {**head, "forms": forms, "nouns": nouns, "phrases": phrases}


def _texts(document: Document, context: Context) -> list[Text]:
    others = GAMES.kind(document.kind).texts
    return [*walk(document, Text), *(others(document, context) if others else ())]


def _views(project: Project) -> list[View]:
    return [project.views[pack.id] for pack in project.loaded.named]
