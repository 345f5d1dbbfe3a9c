"""Kinds of document that belong to no game."""
