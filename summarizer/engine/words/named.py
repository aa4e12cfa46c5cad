"""The table of words with its names, which are worked out from the rest of the table."""

from functools import cached_property

from summarizer.engine.words.name_rules import find_names
from summarizer.engine.words.table import Flags, WordTable


class Words(WordTable):
    @cached_property
    def is_name(self) -> Flags:
        return find_names(self)
