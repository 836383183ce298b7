"""A whole Project Valiant fight, built on the same rules as the single rolls."""
