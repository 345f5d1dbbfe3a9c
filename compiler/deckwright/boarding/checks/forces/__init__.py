"""Checks datasheets, mustering lists and rosters."""
