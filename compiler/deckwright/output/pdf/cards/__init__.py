"""Cards: their faces, their fit and their places on paper."""
