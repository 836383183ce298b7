"""Project Valiant: one GM's house rules."""
