"""The HTTP API: `http` is its plumbing, and the rest are its resources."""
