"""Stratagems, enhancements and manoeuvres as printed cards."""
