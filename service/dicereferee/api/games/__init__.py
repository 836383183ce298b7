"""The routes of stored games: `lifecycle` has those that every game has, and each game adds its own."""
