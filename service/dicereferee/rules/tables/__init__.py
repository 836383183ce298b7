"""A GM's own random tables."""
