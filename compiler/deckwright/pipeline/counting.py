"""Counts how much of the content the engine really checks."""

from deckwright.core.model import Document, walk
from deckwright.core.rules.rule import Rule
from deckwright.pipeline.project import Project


def count_rules(project: Project) -> dict[str, int]:
    documents = sum(source.id is not None for source in project.selected)
    counts = {"documents": documents, "as_data": 0, "own_wording": 0, "text_only": 0}
    for document in project.documents(Document):
        for rule in walk(document, Rule):
            if rule.has_data:
                counts["own_wording" if rule.text else "as_data"] += 1
            elif rule.text:
                counts["text_only"] += 1
    return counts
