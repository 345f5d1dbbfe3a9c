"""A playtest and a replay, as reports, pictures, a page and a script."""
