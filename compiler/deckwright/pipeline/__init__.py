"""Load, check, publish, render, write."""
