"""Invents a deck from the pieces in the box: its walls, then its doors, then its places."""
