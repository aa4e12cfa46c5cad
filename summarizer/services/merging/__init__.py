"""Other reports of an article's event, and the briefs that are made from several."""
