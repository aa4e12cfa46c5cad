"""A network of one hidden layer, with a straight path from input to output beside it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Singles = NDArray[np.float32]
LIMIT = 5  # standard deviations: a text unlike any in the corpora is scored as the nearest thing that was seen


class Network(NamedTuple):
    means: Singles
    spreads: Singles
    hidden: Singles  # features by units
    thresholds: Singles
    output: Singles  # units by outputs
    direct: Singles  # features by outputs
    bias: Singles

    def standardise(self, table: Singles) -> Singles:
        inputs = table - self.means
        inputs /= self.spreads
        return inputs.clip(-LIMIT, LIMIT, out=inputs)

    def units(self, inputs: Singles) -> Singles:
        units = inputs @ self.hidden
        units += self.thresholds
        return np.maximum(units, 0, out=units)

    def respond(self, inputs: Singles, units: Singles) -> Singles:
        return units @ self.output + inputs @ self.direct + self.bias

    def __call__(self, table: Singles) -> Singles:
        """A row of outputs for each row of features."""
        inputs = self.standardise(table)
        return self.respond(inputs, self.units(inputs))

    def of_pairs(self, pairs: Singles, sentences: Singles) -> Singles:
        """The outputs for every row [pairs[i, j], sentences[i], sentences[j]], with each sentence multiplied once."""
        own, each = pairs.shape[-1], sentences.shape[-1]

        def part(table: Singles, columns: slice) -> tuple[Singles, Singles]:
            inputs = ((table - self.means[columns]) / self.spreads[columns]).clip(-LIMIT, LIMIT)
            return inputs @ self.hidden[columns], inputs @ self.direct[columns]

        units, direct = part(pairs, slice(own))
        first, second = part(sentences, slice(own, own + each)), part(sentences, slice(own + each, None))
        units += first[0][:, None] + self.thresholds
        units += second[0]
        return np.maximum(units, 0, out=units) @ self.output + direct + first[1][:, None] + second[1] + self.bias


def softplus(logits: Singles) -> Singles:
    """−log(1 − p) of a chance p that is given as a logit. Such costs add up over independent events."""
    return np.log1p(np.exp(np.minimum(logits, 30)))


def sigmoid(logits: Singles) -> Singles:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
