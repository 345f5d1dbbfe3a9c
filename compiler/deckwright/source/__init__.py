"""Reads files into located values, documents and packs."""
