"""The pages and sheets of factions, units and rosters."""
