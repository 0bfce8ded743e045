"""Finished races: storing them, reading them, and the attempts that they were."""
