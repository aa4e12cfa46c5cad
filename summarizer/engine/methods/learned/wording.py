"""Linear scores of a sentence's words and letters: how it opens, how it closes, and all of it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.methods.learned.grams import Grams, mixed
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.words import Integers

BUCKETS = 1 << 16
SCORES = 5  # junk, main fact, wanted, needs an earlier sentence, needs a later one
STEP = 1 / 512  # weights are kept as whole multiples of this, in one byte
_EDGE_WORDS, _EDGE_LETTERS = 2, 14
_OPENING, _CLOSING = 0.5, 0.4  # their weights, beside the whole sentence's


class Wording(NamedTuple):
    """A sparse table with a row a sentence and a column a bucket of hashes, in order of rows."""

    buckets: Integers
    values: Singles
    starts: Integers  # of each row

    @classmethod
    def of(cls, story: Story, grams: Grams) -> "Wording":
        size = len(story.texts)
        words = story.forms.hashes[story.forms.ids]
        before = np.arange(len(words)) - story.starts[story.places]
        after = story.lengths[story.places] - 1 - before
        in_prose = grams.places < size
        kinds = [
            (words, story.places, before >= 0, 1),
            (words + before.astype(np.uint32), story.places, before < _EDGE_WORDS, _OPENING),
            (words + after.astype(np.uint32), story.places, after < _EDGE_WORDS, _CLOSING),
            (grams.hashes, grams.places, in_prose, 1),
            (grams.hashes, grams.places, in_prose & (grams.before < _EDGE_LETTERS), _OPENING),
            (grams.hashes, grams.places, in_prose & (grams.after < _EDGE_LETTERS), _CLOSING),
        ]
        hashes, rows, values = [], [], []
        for kind, (all_hashes, places, taken, weight) in enumerate(kinds):
            hashes.append(all_hashes[taken] + np.uint32(kind << 8))
            rows.append(places[taken])
            values.append((weight / np.sqrt(np.maximum(np.bincount(rows[-1]), 1)))[rows[-1]])
        row = np.concatenate(rows)
        order = row.argsort(kind="stable")
        buckets = (mixed(np.concatenate(hashes))[order] % BUCKETS).astype(np.int64)
        return cls(buckets, np.concatenate(values, dtype=np.float32)[order], row[order].searchsorted(np.arange(size)))

    def scores(self, weights: NDArray[np.int8]) -> Singles:
        # The weights lie a score at a time, and taking rows of them would first copy them all.
        terms = weights.T.take(self.buckets, axis=1) * self.values
        return np.add.reduceat(terms, self.starts, axis=1).T * np.float32(STEP)
