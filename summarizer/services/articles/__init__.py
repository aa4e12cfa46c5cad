"""Storing articles, and finding them again."""
