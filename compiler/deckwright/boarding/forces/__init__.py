"""Units, mustering lists and rosters: their checks and their pages."""
