"""An article's working extract."""
