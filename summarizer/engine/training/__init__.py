"""Fitting a desk's profile to its own summaries."""

from summarizer.engine.training.examples import Example
from summarizer.engine.training.profiles import FEWEST_EXAMPLES, FittedProfile, fit_profile

__all__ = ["FEWEST_EXAMPLES", "Example", "FittedProfile", "fit_profile"]
