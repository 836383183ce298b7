"""A Project Valiant encounter as a stored game."""
