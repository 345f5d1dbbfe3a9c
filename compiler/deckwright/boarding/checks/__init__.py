"""Finds what is wrong with a document, and proves it."""
