"""How close an extract comes to what people chose or wrote."""

from summarizer.engine.evaluation.alignment import AlignedLine, Alignment, align
from summarizer.engine.evaluation.articles import BASELINE, LENGTHS, ArticleResult, prepare_article, score_article
from summarizer.engine.evaluation.bootstrap import Interval, paired_bootstrap
from summarizer.engine.evaluation.comparison import Comparison, Scorer, Verdict
from summarizer.engine.evaluation.corpus import build_report
from summarizer.engine.evaluation.measures import MEASURES, Measure, Values
from summarizer.engine.evaluation.people import PAPER_RATIOS, Agreement, Gold, agreement, gold_summary
from summarizer.engine.evaluation.references import Reference, chosen_sentences
from summarizer.engine.evaluation.report import Report, ReportLine, WorstArticle
from summarizer.engine.evaluation.rouge_scores import Score, rouge, rouge_of_lines, terms
from summarizer.engine.evaluation.tasks import Question, Task, TaskScore, keyword_task, question_task

__all__ = [
    "BASELINE",
    "LENGTHS",
    "MEASURES",
    "PAPER_RATIOS",
    "Agreement",
    "AlignedLine",
    "Alignment",
    "ArticleResult",
    "Comparison",
    "Gold",
    "Interval",
    "Measure",
    "Question",
    "Reference",
    "Report",
    "ReportLine",
    "Score",
    "Scorer",
    "Task",
    "TaskScore",
    "Values",
    "Verdict",
    "WorstArticle",
    "agreement",
    "align",
    "build_report",
    "chosen_sentences",
    "gold_summary",
    "keyword_task",
    "paired_bootstrap",
    "prepare_article",
    "question_task",
    "rouge",
    "rouge_of_lines",
    "score_article",
    "terms",
]
