"""Clubs: groups that last, with a table of their dailies and rooms of their own."""
