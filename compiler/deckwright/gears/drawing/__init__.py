"""Draws tiles, levels, tokens and situations as scenes."""
