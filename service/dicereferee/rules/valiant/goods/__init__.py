"""Things and what they cost: the catalog, names and prices as typed, bargaining and upkeep."""
