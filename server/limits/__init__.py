"""Bounds on what a stranger can make the server do. docs/limits.md lists them."""
