"""Plays a situation's steps through the referee, and proves its claims."""
