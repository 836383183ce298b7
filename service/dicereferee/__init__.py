"""Dice Referee: tabletop rules as a REST API."""

__version__ = "2.0.0"
