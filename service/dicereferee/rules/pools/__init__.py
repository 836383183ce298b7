"""The games of plain d6 pools: the bluffing melee, and shots."""
