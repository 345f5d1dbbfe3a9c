"""The referee: a battle that takes actions, and refuses illegal ones by naming the rule."""
