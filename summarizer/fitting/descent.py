"""Fitting a network by Adam (Kingma and Ba, 2015), with decoupled weight decay."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from summarizer.engine.methods.learned.network import Network, Singles
from summarizer.engine.words import Floats, Integers

# The rows of features to learn from next, and the loss's slope at each of the network's outputs for them.
Batch = tuple[Singles, Callable[[Singles], Floats | Singles]]
_MOMENTUM, _MEMORY = 0.9, 0.99
_SAMPLE_BATCHES = 40  # from which each feature's mean and spread are taken


class Schedule(NamedTuple):
    units: int
    steps: int
    rate: float
    decay: float
    dropout: float = 0  # the share of a row's features that are hidden at each step
    networks: int = 1  # fitted apart, and averaged


def fit_network(draw: Callable[[], Batch], outputs: int, schedule: Schedule, generator: np.random.Generator) -> Network:
    sample = np.vstack([draw()[0] for _ in range(_SAMPLE_BATCHES)])
    networks = [_untrained(sample, schedule.units, outputs, generator) for _ in range(schedule.networks)]
    for network in networks:
        _descend(network, draw, schedule, generator)
    return average(networks)


def _descend(network: Network, draw: Callable[[], Batch], schedule: Schedule, generator: np.random.Generator) -> None:
    weights = [network.hidden, network.thresholds, network.output, network.direct, network.bias]
    decays = [schedule.decay, 0, schedule.decay, schedule.decay, 0]
    speeds, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
    for step in range(1, schedule.steps + 1):
        rows, slope_at = draw()
        inputs = network.standardise(rows)
        if schedule.dropout:
            inputs *= (generator.random(inputs.shape, np.float32) > schedule.dropout) / np.float32(1 - schedule.dropout)
        rate = schedule.rate * (1 - step / (schedule.steps + 1))
        for weight, gradient, speed, square, decay in zip(
            weights, gradients(network, inputs, slope_at), speeds, squares, decays, strict=True
        ):
            speed += (1 - _MOMENTUM) * (gradient - speed)
            square += (1 - _MEMORY) * (gradient * gradient - square)
            direction = speed / (1 - _MOMENTUM**step) / (np.sqrt(square / (1 - _MEMORY**step)) + 1e-8)
            weight -= rate * (direction + decay * weight)


def gradients(network: Network, inputs: Singles, slope_at: Callable[[Singles], Floats | Singles]) -> list[Singles]:
    """Of the hidden weights, thresholds, output weights, direct weights and bias."""
    units = network.units(inputs)
    slopes = slope_at(network.respond(inputs, units)).astype(inputs.dtype)
    at_units = slopes @ network.output.T * (units > 0)
    return [inputs.T @ at_units, at_units.sum(axis=0), units.T @ slopes, inputs.T @ slopes, slopes.sum(axis=0)]


def average(networks: list[Network]) -> Network:
    """One wider network whose output is the mean of theirs. They must have the same means and spreads."""
    return networks[0]._replace(
        hidden=np.hstack([network.hidden for network in networks]),
        thresholds=np.hstack([network.thresholds for network in networks]),
        output=np.vstack([network.output for network in networks]) / np.float32(len(networks)),
        direct=np.mean([network.direct for network in networks], axis=0),
        bias=np.mean([network.bias for network in networks], axis=0),
    )


def softmax_within(groups: Integers, scores: Floats | Singles) -> Floats:
    """`groups` numbers the rows' stories from 0, in order."""
    starts = np.flatnonzero(np.diff(groups, prepend=-1))
    odds = np.exp(scores - np.maximum.reduceat(scores, starts)[groups], dtype=np.float64)
    chances: Floats = odds / np.add.reduceat(odds, starts)[groups]
    return chances


def _untrained(table: Singles, units: int, outputs: int, generator: np.random.Generator) -> Network:
    features = table.shape[1]
    arrays = (
        table.mean(axis=0, dtype=np.float64),
        table.std(axis=0, dtype=np.float64) + 1e-3,
        generator.normal(0, features**-0.5, (features, units)),
        np.zeros(units),
        generator.normal(0, 0.3 * units**-0.5, (units, outputs)),
        np.zeros((features, outputs)),
        np.zeros(outputs),
    )
    return Network(*(array.astype(np.float32) for array in arrays))
