"""Clubs and events."""
