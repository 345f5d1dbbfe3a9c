"""Problems with an author's own card types."""

from deckwright.core.diagnostics import Code

UNLABELLED_CHOICE = Code(
    "unlabelled-choice",
    "the choice `{choice}` has no label, so it is printed untranslated in {languages}",
    "give its words in each language under `labels`",
    "warning",
)
