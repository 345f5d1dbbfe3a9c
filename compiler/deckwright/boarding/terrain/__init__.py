"""Terrain: the grid, the box of pieces, and how a layout becomes a battlefield."""
