"""Offline: the shipped model, its validation, and the induced word lists. The app never imports this."""
