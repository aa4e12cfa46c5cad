"""Whether a text can be summarised at all: its length, its scripts, and any damage that it arrived with."""
