"""Forms, made from the models that the schemas are made from. Nothing here knows a game."""
