"""Reads what an author has drawn or listed."""
