"""The commands that work on files, without Django."""
