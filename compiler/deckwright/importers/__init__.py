"""Reads other programs' files, and makes documents of them. Nothing here writes to disk."""
