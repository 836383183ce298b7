"""Exact probabilities, the equilibrium of the melee, and the bots and advice that follow from it."""
