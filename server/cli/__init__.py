"""The `sameboard` command."""
