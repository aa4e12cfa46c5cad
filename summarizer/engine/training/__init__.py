"""Commands that rebuild what ships from corpora."""
