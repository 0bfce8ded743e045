"""Leaderboards and ratings, which both follow from the stored runs."""
