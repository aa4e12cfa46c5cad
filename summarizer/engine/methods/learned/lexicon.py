"""What the fitting corpora say about a word, whichever article it is in."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.methods.learned.story import Hashes
from summarizer.engine.words import Floats

STEP = 1 / 16  # values are kept as whole multiples of this, in one byte


@dataclass(frozen=True)
class Lexicon:
    hashes: Hashes  # sorted, and never empty
    values: NDArray[np.int8]  # a row a word: favour and commonness

    def look_up(self, hashes: Hashes) -> Floats:
        """Two rows of logarithms: how much summaries favour each word, and how common it is. Unknown words get 0."""
        rows = self.hashes.searchsorted(hashes)
        is_known = self.hashes.take(rows, mode="clip") == hashes
        found: Floats = self.values.take(rows, axis=0, mode="clip").T * (is_known * STEP)
        return found
