"""How close an extract comes to what people chose or wrote."""

from summarizer.engine.evaluation.bootstrap import Interval, paired_bootstrap
from summarizer.engine.evaluation.rouge_scores import Score, rouge, rouge_of_lines, terms

__all__ = ["Interval", "Score", "paired_bootstrap", "rouge", "rouge_of_lines", "terms"]
