"""A folder a language: `language.toml`, word lists as plain text, and perhaps a `stemmer.py`."""

from summarizer.engine.languages.kinds import Kind
from summarizer.engine.languages.language import LATIN, LATIN_WORDS, Language, Word, all_languages, get_language

__all__ = ["LATIN", "LATIN_WORDS", "Kind", "Language", "Word", "all_languages", "get_language"]
