"""One article of a collection, scored for every method and length."""

from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from summarizer.engine.analysis import analyze
from summarizer.engine.document import Document, Role, Roles, Span
from summarizer.engine.evaluation.alignment import OWN_WORDS, align
from summarizer.engine.evaluation.comparison import Scorer
from summarizer.engine.evaluation.measures import MEASURES
from summarizer.engine.evaluation.people import PAPER_RATIOS
from summarizer.engine.evaluation.references import Reference
from summarizer.engine.evaluation.rouge_scores import rouge
from summarizer.engine.messages import InputError
from summarizer.engine.methods import METHODS, Ranker
from summarizer.engine.ranking import Ranking
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.selection import Length
from summarizer.engine.words.tokens import has_word

BASELINE = "lead"
REFERENCE_LENGTH = "reference"
LENGTHS = (*(f"{ratio:.0%}" for ratio in PAPER_RATIOS), REFERENCE_LENGTH)
_SAME_TEXT = 0.9  # ROUGE-L F
_NEAR_IN_LENGTH = 2  # times; no others can be so alike, and comparing long texts is slow
_LABEL_CHARACTERS = 80


class ArticleResult(TypedDict):
    id: str
    label: str
    language: str
    kind: str
    measures: list[str]
    scores: dict[str, dict[str, list[float | None]]]  # by method and length: the mean over the references
    is_headline_hidden: NotRequired[bool]
    sentences: NotRequired[int]  # the length that stood for the reference's


def score_article(
    text: str,
    references: Sequence[Reference | str],
    *,
    id: str = "",
    title: str | None = None,
    language: str | None = None,
    kind: str | None = None,
    gold: str | None = None,
    sentences: int | None = None,
    methods: Sequence[str] = tuple(METHODS),
    stemmed: bool = False,
    profile: str | Path | bytes | None = None,
    roles: Roles = (),
) -> ArticleResult:
    """A reference given as a string is aligned here, unless `gold` says that it is abstractive or a headline.

    `sentences` is the reference's length, where a corpus states it. `lead` is always among the methods.
    """
    document, prepared = prepare_article(
        text, references, title=title, language=language, gold=gold, roles=roles, kind=kind
    )
    scorer = Scorer(document, prepared, stemmed)
    lengths = [Length("ratio", ratio) for ratio in PAPER_RATIOS]
    lengths.append(Length("sentences", sentences) if sentences else scorer.matching_length())
    scores = {}
    for method in dict.fromkeys([*methods, BASELINE]):
        curve = scorer.curve(Ranking(document, Ranker(method, profile)), lengths)
        scores[method] = {
            name: [None if value is None else round(value, 5) for value in comparison.mean.values()]
            for name, comparison in zip(LENGTHS, curve, strict=True)
        }
    return ArticleResult(
        id=id,
        label=" ".join((title or text)[:_LABEL_CHARACTERS].split()),
        language=document.language,
        kind=document.kind,
        measures=list(MEASURES),
        scores=scores,
        is_headline_hidden=document.text != text or bool(title and title.strip() and not document.title),
        sentences=int(lengths[-1].amount),
    )


def prepare_article(
    text: str,
    references: Sequence[Reference | str],
    *,
    title: str | None = None,
    language: str | None = None,
    gold: str | None = None,
    roles: Roles = (),
    kind: str | None = None,
) -> tuple[Document, list[Reference]]:
    """Analyse an article as a method may see it: without a title or first line that gives a reference away."""
    document = analyze(text, language, title, corrections=Corrections(roles=roles), kind=kind)
    given = [Reference(reference) if isinstance(reference, str) else reference for reference in references]
    document, moved = hide_giveaway(document, given, gold, roles)
    # Own words have no spans, so aligning them would be wasted.
    return document, [
        align(document, asked).as_stated(gold) if isinstance(asked, str) and gold not in OWN_WORDS else reference
        for asked, reference in zip(references, moved, strict=True)
    ]


def hide_giveaway(
    document: Document, references: Sequence[Reference], gold: str | None, roles: Roles = ()
) -> tuple[Document, list[Reference]]:
    """The same document, unless its title or first line is one of the references."""
    text, title, texts = document.text, document.title, [reference.text for reference in references]

    def is_among(line: str, others: Sequence[str]) -> bool:
        near = (other for other in others if len(line) < _NEAR_IN_LENGTH * len(other) < _NEAR_IN_LENGTH**2 * len(line))
        return any(rouge(line, other, document.language)["rougeL"].f1 >= _SAME_TEXT for other in near)

    shown_title = None if title and is_among(title, texts) else title
    first = document.sentences[0]
    # A person may well choose the opening sentence alone, and that is no leak.
    may_leak = gold in OWN_WORDS or first.role == Role.HEADLINE or is_among(first.text, [title] if title else [])
    ends = [s.end for s in document.sentences if s.paragraph == first.paragraph]
    cut = next((end for end in (ends[-1], ends[0]) if may_leak and is_among(text[first.start : end], texts)), 0)
    if not has_word(text, cut):
        raise InputError("The article is the same as its reference, so there is nothing to choose from.")
    if not cut and shown_title == title:
        return document, list(references)
    moved = tuple((Span(span.start - cut, span.end - cut), role) for span, role in roles if span.start >= cut)
    shown = analyze(
        text[cut:], document.language, shown_title, corrections=Corrections(roles=moved), kind=document.kind
    )
    return shown, [
        Reference(one.text, tuple(Span(max(0, start - cut), end - cut) for start, end in one.spans if end > cut))
        for one in references
    ]
