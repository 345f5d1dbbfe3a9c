"""The wording engine: fills one language's phrases, with agreement and elision."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from threading import get_ident
from typing import Literal

from deckwright.core import codes
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import Ref
from deckwright.core.locales import plural_case, written_number
from deckwright.core.located import NOWHERE, span_of
from deckwright.core.model import Document
from deckwright.core.phrases import (
    Cases,
    Emphasis,
    Mention,
    Phrasebook,
    PhraseError,
    Slot,
    Template,
    parse_phrase,
)
from deckwright.core.reading import Home
from deckwright.core.rich import Asset, Origin, Rich, Run, plain, rich, styled
from deckwright.core.sentences import Sentence
from deckwright.core.text import Text


@dataclass(frozen=True)
class Noun:
    """Words that a sentence must agree with."""

    text: Rich
    plural: Rich = ()
    gender: str = "m"
    elision: bool | None = None  # None: by its first letter
    count: int = 1

    def counted(self, count: int) -> "Noun":
        """The noun for so many: `{noun, plural, ...}` then follows that number."""
        return replace(self, count=count)


class Words:
    """Words things in one language.

    A phrase's arguments may be strings, numbers, `Rich`, `Noun`, `Text`, `Ref`, documents, None,
    or a `list` of those: `{items}` joins it with "and", and `{items.or}` with "or".
    """

    def __init__(
        self,
        language: str,
        phrasebook: Callable[[str], Phrasebook],
        look_up: Callable[[str], Document],
        icon_of: Callable[[Document], Asset | None],
    ) -> None:
        self.language = language
        self._phrasebook = phrasebook
        self._look_up = look_up
        self._icon_of = icon_of
        self._naming: dict[int, list[Document]] = {}  # by thread: sheets are set on several

    def say(self, key: str, /, **arguments: object) -> Rich:
        """The phrase with this key. One that the language lacks is said in English, and marked."""
        book = self._phrasebook(self.language)
        if key not in book.phrases and self.language != "en":
            english = Words("en", self._phrasebook, self._look_up, self._icon_of)
            return _marked(english.say(key, **arguments), "en")
        source = book.phrases[key]
        try:
            return self._fill(parse_phrase(source), arguments, book.homes.get(key)).runs()
        except PhraseError as error:
            repair = f"it may use: {', '.join(arguments)}" if arguments else "it takes no values"
            problem = codes.BAD_PHRASE.at(span_of(source), key=key, problem=error, repair=repair)
            raise ContentError(problem) from error

    def knows(self, key: str) -> bool:
        return any(key in self._phrasebook(language).phrases for language in (self.language, "en"))

    def text(self, text: Text | None) -> Rich:
        """An author's text with its references named; marked if it had to fall back."""
        if text is None:
            return ()
        version = text.version(self.language)
        origin = Origin(version.source.span, text.field_name, version.language)
        runs: list[Run] = []
        for piece in version.pieces:
            if piece.reference is None:
                runs.append(Run(piece.text, piece.bold, piece.italic, origin=origin))
            else:
                mention = self._mention(text.reference(version, piece.reference), piece.text)
                mention = tuple(run.coming_from(origin) for run in mention)
                runs += styled(mention, bold=piece.bold, italic=piece.italic)
        return tuple(runs) if text.serves(self.language) else _marked(tuple(runs), version.language)

    def title(self, document: Document) -> Rich:
        """A document's name."""
        if document.name is None:
            return (Run(str(document.id), origin=Origin(document.at("id"), "id", self.language)),)
        naming = self._naming.setdefault(get_ident(), [])
        if any(document is outer for outer in naming):
            cycle = " -> ".join(str(outer.id) for outer in (*naming, document))
            raise ContentError(codes.REFERENCE_CYCLE.at(document.at("name"), cycle=cycle))
        naming.append(document)
        try:
            return self.text(document.name)
        finally:
            naming.pop()

    def link(self, document: Document) -> Rich:
        """A document's name as a link; or its picture, if it is an icon."""
        return self._linked(document, self.title(document))

    def noun(self, thing: str | Text | Document) -> Noun:
        """A noun of the phrasebook, by its key; or an author's text or a document's name."""
        if isinstance(thing, Document):
            named = self.noun(thing.name) if thing.name else Noun(self.title(thing))
            plural = self._linked(thing, named.plural or named.text)
            return replace(named, text=self._linked(thing, named.text), plural=plural)
        if isinstance(thing, Text):
            version, text = thing.version(self.language), self.text(thing)
        else:
            version = (
                self._phrasebook(self.language).nouns.get(thing)
                or self._phrasebook("en").nouns[thing]
            )
            text = self.text(Text((version,)))
        plural = rich(version.plural) if version.plural else self._regular_plural(text)
        return Noun(text, plural, version.gender or "m", version.elision)

    def form(self, noun: Noun, form: str) -> Noun:
        """A noun in one of the phrasebook's forms, such as "that": it still agrees as the noun."""
        text = self._value(noun, form).runs()
        return Noun(text, text, noun.gender, None, noun.count)

    def number(self, value: float | Fraction, decimals: int | None = None) -> str:
        """A number as the language writes it, with exactly `decimals` places if given."""
        return written_number(self.language, value, decimals)

    def percent(self, share: float | Fraction, decimals: int = 0) -> str:
        return plain(self.say("percent", number=self.number(100 * share, decimals)))

    def listed(self, items: Sequence[object], style: Literal["and", "or"] = "and") -> Rich:
        return self._value(list(items), style).runs()

    def _mention(self, ref: str, words: str) -> Rich:
        document = self._look_up(ref)
        return self._linked(document, rich(words) or self.title(document))

    def _linked(self, document: Document, text: Rich) -> Rich:
        if icon := self._icon_of(document):
            return (Run(plain(text), icon=icon),)
        return tuple(run.leading_to(document.address) for run in text)

    def _regular_plural(self, text: Rich) -> Rich:
        if not text or text[-1].text.endswith(("s", "x", "z", "]")):
            return text
        return (*text[:-1], text[-1].saying(text[-1].text + "s"))

    def _sentence(self) -> Sentence:
        return Sentence(self._phrasebook(self.language))

    def _fill(
        self, template: Template, arguments: Mapping[str, object], home: Home | None = None
    ) -> Sentence:
        sentence = self._sentence()
        bold = italic = False
        for node in template:
            if isinstance(node, Emphasis):
                bold ^= node.mark == "**"
                italic ^= node.mark == "*"
                continue
            if isinstance(node, str):
                sentence.append(rich(node, bold=bold, italic=italic))
                continue
            if isinstance(node, Mention):
                ref = Ref.written(node.id, NOWHERE, home) if home else node.id
                part = self._sentence().append(self._mention(ref, node.words))
            elif node.name not in arguments:
                raise PhraseError(f"uses `{node.name}`, which it is not given")
            elif isinstance(node, Slot):
                part = self._value(arguments[node.name], node.form)
            else:
                part = self._fill(self._case(node, arguments[node.name]), arguments, home)
            sentence.append(styled(part.runs(), bold=bold, italic=italic), part.elision)
        return sentence

    def _as_noun(self, value: object) -> object:
        if isinstance(value, Ref):
            value = self._look_up(value)
        return self.noun(value) if isinstance(value, Text | Document) else value

    def _value(self, value: object, form: str | None) -> Sentence:
        value = self._as_noun(value)
        if isinstance(value, list):
            return self._list(value, form)
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, int | float | Fraction):
            sign = "+" if form == "signed" and value >= 0 else ""
            return self._sentence().append(rich(sign + self.number(value)))
        if not isinstance(value, Noun):
            value = Noun(value if isinstance(value, tuple) else rich(str(value or "")))
        if form not in (None, "plural"):
            forms = self._phrasebook(self.language).forms
            if form not in forms and form not in self._phrasebook("en").forms:
                raise PhraseError(f"uses the form `{form}`, which no phrasebook gives")
            return self._fill(parse_phrase(forms.get(form or "", "{noun}")), {"noun": value})
        many = form == "plural" or plural_case(self.language, value.count) != "one"
        return self._sentence().append((many and value.plural) or value.text, value.elision)

    def _list(self, items: list[object], form: str | None) -> Sentence:
        style = "or" if form == "or" else "and"
        item_form = None if form in ("and", "or") else form
        texts = [self._value(item, item_form) for item in items]
        if len(texts) < 2:
            return texts[0] if texts else self._sentence()
        first, *middle, last = (text.runs() for text in texts)
        for text in middle:
            first = self.say("list.comma", first=first, second=text)
        whole = self.say(f"list.{style}", first=first, second=last)
        return self._sentence().append(whole, texts[0].elision)

    def _case(self, node: Cases, value: object) -> Template:
        if node.by != "select":
            value = self._as_noun(value)
        if node.by == "gender":
            nouns = [self._as_noun(item) for item in value] if isinstance(value, list) else [value]
            genders = {noun.gender if isinstance(noun, Noun) else "m" for noun in nouns}
            names = [genders.pop() if len(genders) == 1 else "m"]
        elif node.by == "plural":
            count = len(value) if isinstance(value, list) else getattr(value, "count", value)
            count = count if isinstance(count, int | float | Fraction) else 1
            names = [f"={count}", plural_case(self.language, count)]
        elif value is None or value in ((), []):
            names = ["none"]
        else:
            names = [str(value.value if isinstance(value, Enum) else value).lower()]
        for name in (*names, "other"):
            if name in node.cases:
                return node.cases[name]
        raise PhraseError(f"has no case `{names[-1]}` or `other` for `{node.name}`")


def _marked(text: Rich, language: str) -> Rich:
    """Text that stands in for a missing translation, with one visible mark at its end."""
    mark = f"\u00a0[{language}]"
    runs = tuple(replace(run, language=language) for run in text if run.text != mark)
    return (*runs, Run(mark, language=language)) if runs else ()
