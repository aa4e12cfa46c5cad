"""What the page, the API and the command line can do, as verbs."""
