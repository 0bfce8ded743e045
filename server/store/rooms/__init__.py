"""Rooms that are open: their rows and moves, and the nodes that run them."""
