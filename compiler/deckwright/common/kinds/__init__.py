"""One module for each kind of document; each defines `KIND`."""
