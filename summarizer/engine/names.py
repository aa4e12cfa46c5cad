"""Rule-based recognition of proper names (Gupta and Lehal, section 3.4)."""

import numpy as np

from summarizer.engine.words import Flags, Words


def find_names(words: Words) -> Flags:
    listed = words.language.keys("surnames") | words.language.keys("places")
    return np.array([key in listed for key in words.keys], dtype=bool)
