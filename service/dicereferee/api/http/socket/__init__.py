"""GET /socket: a second way into the same operations, and any number of games followed on one connection."""
