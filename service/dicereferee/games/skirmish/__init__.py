"""A skirmish as a stored game."""
