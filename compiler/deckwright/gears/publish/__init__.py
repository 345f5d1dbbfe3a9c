"""Turns Gears documents into cards, sheets and pages."""
