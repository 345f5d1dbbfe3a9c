"""Puts the site together: a folder for each language, and what they share."""

from collections.abc import Sequence

from deckwright.core.parts import Publication, Rendered
from deckwright.output.site.assets import static_files
from deckwright.output.site.downloads import Pdfs
from deckwright.output.site.edition import Edition
from deckwright.output.site.offline import service_worker, web_manifest


def render_site(publications: Sequence[Publication], pdfs: Pdfs) -> Rendered:
    """The whole of `site/`. The PDFs are copied into it, so that it can be published alone."""
    if not publications:
        return Rendered()
    # MkDocs is slow to import, and a preview does without it.
    from deckwright.output.site.theme import build_pages, entrance

    editions = [Edition(publication, pdfs) for publication in publications]
    files = {"index.html": entrance(editions)}
    for edition in editions:
        own = build_pages(edition, editions)
        own["search.js"] = edition.search_index(editions)
        own["app.webmanifest"] = web_manifest(edition.title, edition.language)
        files |= {f"{edition.language}/{path}": data for path, data in own.items()}
        files |= {f"assets/{path}": data for path, data in edition.setting.pictures.items()}
        files |= {download.path: download.read() for download in edition.downloads.all}
    files |= {f"assets/{path}": data for path, data in static_files().items()}
    files["offline.js"] = service_worker(files)
    return Rendered({f"site/{path}": files[path] for path in sorted(files)})
