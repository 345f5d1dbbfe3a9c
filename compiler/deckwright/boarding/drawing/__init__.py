"""Draws battlefields and terrain as scenes."""
