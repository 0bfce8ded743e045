"""Extracts the client's texts, and checks every catalogue. See docs/languages.md."""
