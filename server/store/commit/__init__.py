"""Group commit: changes are stored in batches, and answered only afterwards."""
