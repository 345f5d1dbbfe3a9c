"""Renders publication parts to bytes. It knows no game and writes nothing."""
