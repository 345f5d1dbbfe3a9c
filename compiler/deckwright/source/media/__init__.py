"""Checks the pictures and fonts that a pack supplies."""
