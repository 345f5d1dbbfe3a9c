"""Chooses pieces from the box, by integer programs."""
