"""Warhammer 40,000 Boarding Actions."""
