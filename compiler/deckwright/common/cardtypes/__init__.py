"""Authors' own types of card: their schemas, their values and their cards."""
