"""HTTP: a module for each resource, with its schemas and thin routes."""
