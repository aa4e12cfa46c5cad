"""TextRank over sentences (Rathod, section 3.2), without the sentence-by-sentence matrix."""

import numpy as np
from scipy import sparse

from summarizer.engine.document import Document
from summarizer.engine.messages import Message
from summarizer.engine.methods.pagerank import DAMPING, pagerank
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Floats


def score(document: Document) -> Scores:
    """Similarity is the number of shared stems over log|Si| + log|Sj|."""
    counts = _stem_counts(document)
    factors, signs = _length_factors(np.maximum(1, counts.sum(axis=1)))
    return _rank(counts.sign(), factors, signs)


def score_by_cosine(document: Document) -> Scores:
    counts = _stem_counts(document)
    norms = np.sqrt(np.maximum(1, counts.power(2).sum(axis=1)))
    return _rank(counts, 1 / norms[:, None], np.ones(1))


def _stem_counts(document: Document) -> sparse.csr_array:
    words = document.words
    counted = words.is_content & document.is_prose[words.sentence_ids]
    cells = words.sentence_ids[counted], words.stem_ids[counted]
    return sparse.csr_array((np.ones(len(cells[0])), cells), shape=(len(document.sentences), len(words.stem_numbers)))


def _length_factors(lengths: Floats) -> tuple[Floats, Floats]:
    """F and s with 1 / (log|Si| + log|Sj|) = Σk F[i, k] s[k] F[j, k].

    The denominator depends on the two lengths alone, and so smoothly that a dozen terms give it to rounding error.
    """
    distinct, groups = np.unique(lengths, return_inverse=True)
    sums = np.add.outer(np.log(distinct), np.log(distinct))
    # Two sentences of one word each would divide by zero.
    values, vectors = np.linalg.eigh(1 / np.where(sums > 0, sums, 1))
    kept = np.abs(values) > 1e-12
    return vectors[:, kept][groups], values[kept]


def _rank(terms: sparse.csr_array, factors: Floats, signs: Floats) -> Scores:
    linking = terms[:, terms.sign().sum(axis=0) > 1]
    transposed, weighted = linking.T.tocsr(), factors * signs
    self_links = linking.power(2).sum(axis=1) * (weighted * factors).sum(axis=1)

    def spread(ranks: Floats) -> Floats:
        received = linking @ (transposed @ (factors * ranks[:, None]))
        return np.asarray((weighted * received).sum(axis=1) - self_links * ranks)

    # Rounded so that sentences which tie on paper tie here, and the earlier one wins.
    votes = (pagerank(spread, terms.shape[0]) - (1 - DAMPING)).round(9)
    base = np.full_like(votes, 1 - DAMPING)
    return Scores.sum_of({Message("Shares words with other sentences"): votes, Message("Every sentence's base"): base})
