"""From a text to its sentences and their roles: `segments` does the cutting, and `stories` and `duplicates` follow."""
