"""Situations: models on a layout, the answers to questions about them, and their diagrams."""
