"""Tiles, and the map that they make when chained: areas, distances and sight."""
