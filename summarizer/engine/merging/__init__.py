"""Several reports of one event: finding them, and making one brief of them."""
