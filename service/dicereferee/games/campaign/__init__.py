"""A party that is kept from week to week, and its fights."""
