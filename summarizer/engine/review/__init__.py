"""Checks of an extract before it is published."""

from summarizer.engine.review.context import LostContext, find_lost_context
from summarizer.engine.review.facts import Slip, StrayFact, find_slips, find_stray_facts
from summarizer.engine.review.omissions import Omission, find_omissions

__all__ = [
    "LostContext",
    "Omission",
    "Slip",
    "StrayFact",
    "find_lost_context",
    "find_omissions",
    "find_slips",
    "find_stray_facts",
]
