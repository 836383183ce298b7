"""Keeps a stored game of any kind: seats, versions, retries, deadlines and waiting. It knows no game."""
