"""PageRank on an undirected graph that is given as a product, so that no matrix need be built."""

from collections.abc import Callable

import numpy as np

from summarizer.engine.words import Floats

DAMPING = 0.85
TOLERANCE = 0.0001
_MOST_STEPS = 200


def pagerank(spread: Callable[[Floats], Floats], size: int) -> Floats:
    """Rathod's S(Vi) = (1 - d) + d Σ wij / Σk wjk S(Vj), where `spread(v)` is the weight matrix times `v`."""
    ranks = np.ones(size)
    degrees = spread(ranks)
    shares = np.divide(1, degrees, out=np.zeros(size), where=degrees > 1e-9)
    for _ in range(_MOST_STEPS):
        ranks, previous = 1 - DAMPING + DAMPING * spread(ranks * shares), ranks
        if np.abs(ranks - previous).max(initial=0) < TOLERANCE:
            break
    return ranks
