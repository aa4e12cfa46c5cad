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
    output: Singles
    direct: Singles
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
        """One number for each row of features."""
        inputs = self.standardise(table)
        return self.respond(inputs, self.units(inputs))


def sigmoid(logits: Singles) -> Singles:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)
