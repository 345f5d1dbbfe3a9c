"""Exact geometry on a battlefield. `space.Space` answers the rules' questions."""
