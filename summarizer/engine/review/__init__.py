"""Checks of an extract before it is published."""

from summarizer.engine.review.context import LostContext, find_lost_context
from summarizer.engine.review.facts import Omission, StrayFact, find_omissions, find_stray_facts

__all__ = ["LostContext", "Omission", "StrayFact", "find_lost_context", "find_omissions", "find_stray_facts"]
