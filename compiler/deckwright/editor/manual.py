"""The manual as a website, which MkDocs builds from `docs/` when Help is first opened."""

import logging
import threading
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from deckwright.core.resources import bundled

_building = threading.Lock()


def manual_file(name: str) -> bytes | None:
    with _building:
        return _files().get(name or "editor.html")


@cache
def _files() -> dict[str, bytes]:
    from mkdocs.commands.build import build
    from mkdocs.config.defaults import MkDocsConfig

    # It would warn of links to the repository's other files, and only the command line may print.
    logging.getLogger("mkdocs").addHandler(logging.NullHandler())
    with TemporaryDirectory(prefix="deckwright-") as folder:
        config = MkDocsConfig()
        config.load_dict(
            {
                "site_name": "Deckwright",
                "docs_dir": str(bundled("docs")),
                "site_dir": folder,  # MkDocs empties it
                "use_directory_urls": False,
                "theme": {"name": None, "custom_dir": str(bundled("site") / "manual")},
                "plugins": ["search"],
            }
        )
        errors, _ = config.validate()
        if errors:
            raise errors[0][1]
        build(config)
        files = (file for file in Path(folder).rglob("*") if file.is_file())
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
