"""Figures, pages and sheets of terrain, layouts and missions."""
