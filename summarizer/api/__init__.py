"""The JSON API under /api/, a module a subject. It calls the same services as the pages."""
