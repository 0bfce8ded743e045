"""Players: their tokens and pages, and finding, moderating and deleting them."""
