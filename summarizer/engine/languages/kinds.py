"""The classes that a word can belong to, and the list that decides each."""

from typing import Final


class Kind:
    """Bits of `Word.kinds`. Plain integers, since they are tested over whole arrays."""

    NUMBER: Final = 1 << 0
    STOP: Final = 1 << 1
    NEGATION: Final = 1 << 2
    NOUN: Final = 1 << 3
    LOAN_NOUN: Final = 1 << 4
    FOREIGN: Final = 1 << 5  # not in the language's own script


# Matched by spelling key: their inflected forms are other words.
LISTED_BY_KEY = {"stop_words": Kind.STOP, "negations": Kind.NEGATION, "number_words": Kind.NUMBER}

# Matched by stem, so one entry covers all its forms.
LISTED_BY_STEM = {"nouns": Kind.NOUN, "loan_nouns": Kind.LOAN_NOUN | Kind.NOUN}
