"""The site's own words, which are the phrases whose keys start with `site.`."""

from functools import cache

from markupsafe import Markup

from deckwright.core.rich import Rich, plain
from deckwright.core.words import Words
from deckwright.output.site.markup import inline


class Chrome:
    def __init__(self, words: Words) -> None:
        self._words = words
        # Every page says the same few dozen phrases.
        self.rich = cache(self._rich)
        self.say = cache(self._say)
        self.label = cache(self._label)

    def _rich(self, key: str, **arguments: object) -> Rich:
        """A phrase. One that falls back to English keeps its language, but not a visible mark."""
        said = self._words.say(f"site.{key}", **arguments)
        return tuple(run for run in said if run.text != f"\u00a0[{run.language}]")

    def _say(self, key: str, **arguments: object) -> Markup:
        return inline(self.rich(key, **arguments))

    def _label(self, key: str, **arguments: object) -> str:
        """A phrase for an attribute or a script."""
        return plain(self.rich(key, **arguments))

    def own(self, key: str) -> str:
        """A phrase that would be wrong if borrowed from English; empty if the language lacks it."""
        if not self._words.knows(f"site.{key}"):
            return ""
        return "" if any(run.language for run in self.rich(key)) else self.label(key)

    def language_name(self) -> str:
        """What the language calls itself."""
        language = self._words.language
        if "-" not in language and (name := self.own("language")):
            return name
        from babel import Locale, UnknownLocaleError

        try:
            name = Locale.parse(language, sep="-").display_name or language
        except (UnknownLocaleError, ValueError):
            return language
        return name[:1].upper() + name[1:]
