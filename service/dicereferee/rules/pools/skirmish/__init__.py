"""A fight between sides, in which each turn is one exchange of the melee, one shot or a pass."""
