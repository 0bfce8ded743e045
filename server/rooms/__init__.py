"""Rooms: pure `rules`, and the `runtime` that gives them time, storage and connections."""
