"""Runs MkDocs over one language's pages, with the theme in `site/theme`.

Pages reach MkDocs as HTML. Sent through Markdown, an author's text would be read a second time.
"""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType

from jinja2 import Environment, FileSystemLoader
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from deckwright.core.resources import bundled
from deckwright.core.rich import plain
from deckwright.output.site.edition import Edition, Place
from deckwright.output.site.markup import inline

# MkDocs would print an error before raising it, and only the command line may print.
logging.getLogger("mkdocs").addHandler(logging.NullHandler())


def build_pages(edition: Edition, editions: Sequence[Edition]) -> dict[str, bytes]:
    """The HTML files of one language, by their path in its folder."""
    plugin = _Pages(edition, editions)
    chapters = edition.outline.chapters()
    with TemporaryDirectory() as folder:
        # MkDocs empties `site_dir`, which by default is the `site` beside its configuration.
        docs, output = Path(folder, "docs"), Path(folder, "output")
        docs.mkdir()
        config = MkDocsConfig()
        config.load_dict(
            {
                "site_name": plain(edition.title) or edition.language,
                "docs_dir": str(docs),
                "site_dir": str(output),
                "use_directory_urls": False,  # a folder has no index page under file://
                "theme": {"name": None, "custom_dir": str(bundled("site") / "theme")},
                "plugins": [],
                "nav": [_source(one.path) for chapter in chapters for one in chapter.articles],
            }
        )
        errors, _ = config.validate()
        if errors:
            raise errors[0][1]
        config.theme.static_templates.clear()  # a sitemap needs an address, and is dated
        config.plugins["deckwright"] = plugin
        build(config)
    return plugin.written


def entrance(editions: Sequence[Edition]) -> bytes:
    """`site/index.html`, which leads to the reader's language."""
    environment = _configured(Environment(loader=FileSystemLoader(bundled("site") / "theme")))
    return environment.get_template("entrance.html").render(editions=editions).encode()


class _ReadyPage(Page):
    def __init__(self, place: Place, file: File, config: MkDocsConfig) -> None:
        super().__init__(plain(place.title), file, config)
        self.place = place

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""
        self.meta = {"template": self.place.template}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.place.content


class _Pages(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """Hands MkDocs the pages, and takes back what it makes before that is written."""

    def __init__(self, edition: Edition, editions: Sequence[Edition]) -> None:
        self._edition = edition
        self._editions = editions
        self._pieces: dict[tuple[object, ...], str] = {}
        self.written: dict[str, bytes] = {}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        pages = []
        for path, place in self._edition.places.items():
            listed = place.article and place.article.group
            inclusion = InclusionLevel.INCLUDED if listed else InclusionLevel.NOT_IN_NAV
            file = File.generated(config, _source(path), content="", inclusion=inclusion)
            _ReadyPage(place, file, config)
            pages.append(file)
        return Files(pages)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        chrome = self._edition.chrome
        env.globals |= {
            "edition": self._edition,
            "editions": [(one, one.chrome.language_name()) for one in self._editions],
            "say": chrome.say,
            "label": chrome.label,
            "remembered": self._remembered,
        }
        return _configured(env)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        self.written[page.file.dest_uri] = output.encode(errors="xmlcharrefreplace")
        return ""

    def _remembered(self, *key: object, caller: Callable[[], str]) -> str:
        """For `{% call remembered(KEY...) %}`: what many pages share is rendered once."""
        if key not in self._pieces:
            self._pieces[key] = caller()
        return self._pieces[key]


class _Compiled(BytecodeCache):
    """MkDocs makes an environment for each language, and each would compile the theme again."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


def _configured(environment: Environment) -> Environment:
    environment.bytecode_cache, environment.optimized = _COMPILED, False
    environment.autoescape = environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters |= {"plain": plain, "words": inline, "window": _window, "current": _current}
    return environment


def _source(path: str) -> str:
    return path.removesuffix(".html") + ".md"


def _window(items: Sequence[object], position: int, size: int) -> range:
    """Which neighbours of a page to list: a whole list on each of its pages would grow as a
    square. The window moves by thirds, so that many pages have the same."""
    step = size // 3
    start = max(0, min(position // step * step - step, len(items) - size))
    return range(start, min(start + size, len(items)))


def _current(html: str, address: str) -> Markup:
    """Marks the first link to an address."""
    link = f'href="{address}"'
    return Markup(str(html).replace(link, f'{link} aria-current="page"', 1))
