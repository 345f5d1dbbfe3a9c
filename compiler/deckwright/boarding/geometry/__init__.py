"""Release 1 offered `space.space_of` from here. The code is in `board.geometry`."""
