"""Wording as content: the phrasebook document."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from deckwright.core.fields import Verbatim
from deckwright.core.model import Document
from deckwright.core.phrases import Phrasebook
from deckwright.core.reading import Home
from deckwright.core.text import Text, read_language

Language = Annotated[
    str, BeforeValidator(lambda value: read_language(value) if isinstance(value, str) else value)
]


class PhrasebookDocument(Document):
    """The phrases and nouns of one language. A later pack's entries replace an earlier one's."""

    language: Language = Field(description="The language's code, such as `fr`.")
    phrases: dict[str, Verbatim] = Field(default={}, description="Whole sentences, by key.")
    nouns: dict[str, Text] = Field(
        default={}, description="Nouns by key, each with its gender and plural where needed."
    )
    forms: dict[str, Verbatim] = Field(
        default={}, description="Ways to introduce `{noun}`, such as `the` and `each`."
    )
    contractions: dict[str, str] = Field(
        default={}, description="Two words that merge where a phrase meets a value: `de le: du`."
    )
    elisions: dict[str, str] = Field(
        default={}, description="What a word and its space become before a vowel: `la: l’`."
    )
    vowels: str = Field(default="", description="The letters that cause elision.")


def merged(language: str, documents: Iterable[PhrasebookDocument]) -> Phrasebook:
    """A regional language, such as `fr-ca`, starts from the phrases of `fr`."""
    book = Phrasebook(language)
    fitting = [one for one in documents if one.language in (language, language.partition("-")[0])]
    for document in sorted(fitting, key=lambda one: one.language == language):
        book.phrases |= document.phrases
        book.homes |= dict.fromkeys(document.phrases, Home(document.address.pack))
        book.forms |= document.forms
        book.contractions |= document.contractions
        book.elisions |= document.elisions
        book.vowels += document.vowels
        for key, noun in document.nouns.items():
            book.nouns[key] = replace(noun.versions[0], language=language)
    return book
