"""`deckwright edit`: the server behind the pages of `site/editor/`."""
