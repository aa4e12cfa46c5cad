"""What the comparison page shows, for the controls as they stand."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from summarizer.engine import Brief, Sentence
from summarizer.engine.evaluation import (
    MEASURES,
    PAPER_RATIOS,
    AlignedLine,
    Comparison,
    Gold,
    Measure,
    Reference,
    Scorer,
    Values,
    Verdict,
)
from summarizer.engine.words.tokens import count_words
from summarizer.forms.drafts import method_value
from summarizer.forms.references import OWN, CompareForm
from summarizer.models import ReferenceSummary
from summarizer.services.drafts.workspace import Workspace
from summarizer.services.judging.comparison import CURVE_RATIOS, ArticleComparison, Entrant
from summarizer.views import charts
from summarizer.views.template_filters import entrant_label, length_label

Item = TypeVar("Item")
_SENTENCES_A_PART = 100  # a long article is shown a part at a time, so that a move of the slider sends little


class Choice(NamedTuple):
    """A reference or a gold summary that the extract can be set against."""

    key: str
    label: str
    reference: Reference
    stored: ReferenceSummary | None = None
    gold: Gold | None = None


class ComparePage:
    def __init__(self, workspace: Workspace, form: CompareForm) -> None:
        self.workspace, self.form = workspace, form
        self.settings, self.is_own = form.chosen(workspace.settings)
        self.entrant: Entrant = self.settings.profile or self.settings.method
        self.comparison = ArticleComparison(workspace, form.cleaned_data["stemmed"], is_hurried=True)
        self.bench = self.comparison.own if self.is_own else self.comparison.methods
        self.choices = self._choices()
        keys = [choice.key for choice in self.choices]
        self.place = keys.index(against) if (against := form.cleaned_data["against"]) in keys else 0
        self.has_asked_reference = not against or against in keys
        self.length, sentences = self.settings.length, self.bench.document.sentences
        if self.choices and form.cleaned_data["match"] and not self.is_own:
            scorer, place = self._chosen_scorer()
            self.length = scorer.matching_length(place)
        if self.is_own:
            quoted = (span for one in self.comparison.brief.excerpts if not one.source for span in one.spans)
            self.extract = [sentences[index] for index in sorted(self.bench.document.sentences_at(quoted))]
        else:
            self.extract = self.bench.extract(self.entrant, self.length)
        self.parts = max(1, len(sentences) // _SENTENCES_A_PART)
        self.part = min(form.cleaned_data["part"] or 1, self.parts)

    def context(self) -> dict[str, Any]:
        article, profile, usual = self.workspace.article, self.settings.profile, self.workspace.settings
        share = self.length.amount if self.length.unit == "ratio" else self.bench.document.share_of(self.extract)
        by_ratio = self.comparison.at_paper_ratios(self.entrant)
        own = f"{_('Your extract')} · {_label(usual.profile or usual.method)}"
        return {
            "article": article,
            "form": self.form,
            "methods": {OWN: own, **self.form.methods},
            "method": OWN if self.is_own else method_value(self.settings.method, profile),
            "usual_method": method_value(usual.method, usual.profile),
            "may_be_fitted_on": profile and profile.collection_id and profile.collection_id == article.collection_id,
            "percent": max(1, round(100 * share)),
            "is_own": self.is_own,
            "subject": _("Your extract") if self.is_own else _label(self.entrant),
            "task_ratios": PAPER_RATIOS,
            "task_method": _label(self.entrant),
            "tasks": self.comparison.tasks(self.bench, [self.extract])
            + self.comparison.tasks(self.comparison.methods, by_ratio),
        } | (self._scores() | self._panes() if self.choices else {})

    def _scores(self) -> dict[str, Any]:
        comparison, bench, chosen = self.comparison, self.bench, self.choices[self.place]
        scores = self._score(bench.scorer)
        rows = [(choice.label, values) for choice, values in zip(self.choices, scores.references, strict=False)]
        rows += [(_("Mean"), scores.mean), (_("Best"), scores.best)] if len(rows) > 1 else []
        rows += [(chosen.label, self._score(self._chosen_scorer()[0]).mean)] if chosen.gold else []
        rows += [(_("Between people"), bench.agreement.mean)] if bench.agreement else []
        entrants = comparison.entrants(self.settings.profile)
        by_method = [(_("Your extract"), comparison.own_scores().mean)]
        by_method += [(_label(each), one.mean) for each, one in comparison.by_method(entrants, self.length).items()]
        measured = [measure for measure in MEASURES.values() if scores.mean[measure.key] is not None]
        curves = {_label(each): values for each, values in comparison.methods.rouge1_curves(entrants).items()}
        quoting = sum(side.chosen is not None for side in bench.scorer.sides)
        return {
            "choices": self.choices,
            "chosen": chosen,
            "agreement": bench.agreement,
            "references": len(bench.references),
            "quoting": quoting,
            "has_no_gold": quoting > 1 and not bench.golds,
            "has_order": comparison.has_order,
            "is_headline_hidden": comparison.methods is not comparison.own,
            "measured": measured,
            "score_rows": _cells(rows, measured),
            "length": length_label(self.length),
            "method_rows": _cells(by_method, measured),
            "chart": charts.line_chart(curves, [f"{ratio:.0%}" for ratio in CURVE_RATIOS]),
        }

    def _panes(self) -> dict[str, Any]:
        document, chosen, (scorer, place) = self.bench.document, self.choices[self.place], self._chosen_scorer()
        shown, kept = self._part_of(document.sentences), {sentence.index for sentence in self.extract}
        verdicts = scorer.verdicts(self.extract, place)
        plain = {True: Verdict.BOTH, False: Verdict.NEITHER}
        classes = (verdicts[one.index] if verdicts else plain[one.index in kept] for one in shown)
        if self.is_own:
            brief = self.comparison.brief
            size = len(brief.excerpts), count_words(brief.text)
            brief = Brief(brief.language, brief.title, tuple(self._part_of(brief.paragraphs)))
        else:
            size = len(kept), self.bench.count_words(kept)
            brief = Brief.of_sentences(document, [sentence for sentence in shown if sentence.index in kept])
        if gold := chosen.gold:
            notice = None
            lines = [(AlignedLine(s.unwrapped, (s.span,)), n) for s, n in zip(gold.sentences, gold.votes, strict=True)]
        else:
            alignment = self.bench.alignment(chosen.reference)
            notice, lines = alignment.notice_for(chosen.reference), [(line, 0) for line in alignment.lines]
        return {
            "has_verdicts": verdicts is not None,
            "paragraphs": _paragraphs(zip(shown, classes, strict=True)),
            "notice": notice,
            "lines": self._part_of(lines),
            "reference_size": (int(scorer.matching_length(place).amount), count_words(chosen.reference.text)),
            "brief": brief,
            "size": size,
            "part": self.part,
            "parts": self.parts,
        }

    def _part_of(self, items: Sequence[Item]) -> Sequence[Item]:
        start, end = (math.ceil(len(items) * n / self.parts) for n in (self.part - 1, self.part))
        return items[start:end]

    def _score(self, scorer: Scorer) -> Comparison:
        return scorer.score_brief(self.comparison.brief) if self.is_own else scorer.score(self.extract)

    def _chosen_scorer(self) -> tuple[Scorer, int]:
        """With the chosen reference's place in it."""
        chosen = self.choices[self.place]
        return (self.bench.scorer_for((chosen.reference,)), 0) if chosen.gold else (self.bench.scorer, self.place)

    def _choices(self) -> list[Choice]:
        stored = self.comparison.stored
        by_author = Counter(one.author for one in stored)
        people = [
            Choice(
                str(one.pk),
                one.author if one.author and by_author[one.author] == 1 else _told_apart(one, n),
                reference,
                one,
            )
            for n, (one, reference) in enumerate(zip(stored, self.bench.references, strict=True), 1)
        ]
        return people + [
            Choice(
                f"gold-{ratio}", _("Gold summary at %(length)s") % {"length": f"{ratio:.0%}"}, gold.reference, gold=gold
            )
            for ratio, gold in self.bench.golds.items()
        ]


def _told_apart(stored: ReferenceSummary, number: int) -> str:
    name = f"{stored.author} {number}" if stored.author else _("Reference %(number)s") % {"number": number}
    return f"{name}: {Truncator(stored.text[:200]).words(3)}"


def _label(entrant: Entrant) -> str:
    return entrant_label("", entrant) if isinstance(entrant, str) else entrant_label(entrant.name, "")


def _paragraphs(classed: Iterable[tuple[Sentence, str]]) -> list[list[tuple[Sentence, str]]]:
    """Each sentence comes with a CSS class."""
    return [list(group) for _number, group in groupby(classed, lambda pair: pair[0].paragraph)]


def _cells(rows: list[tuple[str, Values]], measured: list[Measure]) -> list[tuple[str, Values]]:
    return [(label, {measure.key: values[measure.key] for measure in measured}) for label, values in rows]
