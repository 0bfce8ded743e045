"""All SQL. It is written once, in what SQLite and PostgreSQL have in common."""
