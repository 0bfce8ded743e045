"""Pages, static files and the read-only API."""
