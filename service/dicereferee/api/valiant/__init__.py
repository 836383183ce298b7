"""Project Valiant's stateless routes."""
