"""The rules website: `render_site` makes all of it, and `preview` one document's part."""

from deckwright.output.site.render import render_site

__all__ = ["render_site"]
