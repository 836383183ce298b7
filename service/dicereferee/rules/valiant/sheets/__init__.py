"""The character sheet: one document that goes shopping, travelling and fighting, and is read from stat blocks."""
