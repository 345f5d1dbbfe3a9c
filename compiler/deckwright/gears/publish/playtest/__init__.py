"""A playtest and a replay, for people and as JSON."""
