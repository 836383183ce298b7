"""The retired warriors, and their tables."""
