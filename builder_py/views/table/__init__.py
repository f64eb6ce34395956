"""The GM's table."""
