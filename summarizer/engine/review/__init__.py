"""Checks of an extract before it is published."""

from summarizer.engine.review.context import LostContext, find_lost_context
from summarizer.engine.review.facts import Slip, find_slips
from summarizer.engine.review.omissions import Omission, find_omissions
from summarizer.engine.review.remarks import remarks

__all__ = [
    "LostContext",
    "Omission",
    "Slip",
    "find_lost_context",
    "find_omissions",
    "find_slips",
    "remarks",
]
