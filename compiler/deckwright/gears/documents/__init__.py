"""The documents that authors write for Gears."""
