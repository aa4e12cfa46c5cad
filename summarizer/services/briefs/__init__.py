"""Briefs as they were saved, copied, exported or approved."""
