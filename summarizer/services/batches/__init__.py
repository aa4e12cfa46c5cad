"""Collections, and the background work on them."""
