"""The bluffing melee as a stored game."""
