"""Counts how much of the content the engine really checks."""

from deckwright.core.model import Document, Model, walk
from deckwright.pipeline.project import Project


def count_rules(project: Project) -> dict[str, int]:
    documents = sum(source.id is not None for source in project.selected)
    counts = {"documents": documents, "as_data": 0, "own_wording": 0, "text_only": 0}
    for document in project.documents(Document):
        # Scoring lines are not rules of the grammar, but are data or text in the same way.
        for rule in (model for model in walk(document, Model) if hasattr(model, "has_data")):
            has_text = getattr(rule, "text", None) is not None
            if getattr(rule, "has_data", False):
                counts["own_wording" if has_text else "as_data"] += 1
            elif has_text:
                counts["text_only"] += 1
    return counts
