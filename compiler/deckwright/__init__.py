"""Deckwright compiles tabletop content."""
