"""`sameboard pack`: a host's own chess puzzles become a pack."""
