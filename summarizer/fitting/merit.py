"""Fitting a sentence's merit to written summaries: its lexicon, then its network of words, then that of sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from summarizer.engine.methods.learned.features import Features, read_features
from summarizer.engine.methods.learned.lexicon import STEP, Lexicon
from summarizer.engine.methods.learned.model import Merit
from summarizer.engine.methods.learned.network import Network, Singles, sigmoid
from summarizer.engine.methods.learned.story import Story, stories_of, sum_by
from summarizer.engine.training.examples import Lesson
from summarizer.engine.words import Floats
from summarizer.fitting.descent import Batch, Schedule, fit_network, softmax_within

FORMS = Schedule(units=32, steps=2000, rate=0.01, decay=0.1)
SENTENCES = Schedule(units=16, steps=400, rate=0.005, decay=1, networks=3)
_FORMS_A_STEP, _STORIES_A_STEP = 1024, 32
_EXPECTED_ROUGE_WEIGHT = 2.5
_FEWEST_ARTICLES = 3  # for a word to enter the lexicon
_DOUBT = 2  # uses, seen and expected, that are added to each word's counts
_LEXICON_FOLDS = 4
_TEMPERATURE = 0.05  # a sentence that gains this much more is e times as likely to be the one wanted
_USUAL_REFERENCE = 20  # words
_WITHOUT_HEADLINE = 0.3  # of an article's weight


@dataclass(frozen=True)
class Case:
    """A story, and what its references say about its words and sentences."""

    story: Story
    language: str
    used: Floats  # for each form, the share of the references that use it
    gains: Floats  # for each sentence
    reference_words: float
    article: int  # equal for the cases of one article
    weight: float
    has_boundaries: bool = True  # a text without its stops still teaches which words matter


def cases_of(lesson: Lesson, article: int, weight: float, has_boundaries: bool = True) -> Iterator[Case]:
    """An article with a headline is also shown without it, or having one would stand for its corpus."""
    language, rules = lesson.document.language, lesson.document.words.language
    story = max(stories_of(lesson.document), key=lambda story: len(story.places))
    hashes = (list(map(rules.vocabulary.hash_key, keys)) for keys in lesson.references)
    used = np.mean([np.isin(story.forms.hashes, reference) for reference in hashes], axis=0)
    size = fmean(map(len, lesson.references))
    case = Case(story, language, used, lesson.gains[story.indexes], size, article, weight, has_boundaries)
    if story.in_headline.any():
        yield replace(case, weight=weight * (1 - _WITHOUT_HEADLINE))
        yield replace(case, weight=weight * _WITHOUT_HEADLINE, story=story.without_headline())
    else:
        yield case


def fit_merit(cases: Sequence[Case], seed: int = 0) -> Merit:
    generator = np.random.default_rng(seed)
    # A case's features come from a lexicon that has not seen its references, as a new article's will.
    lexicons = [
        fit_lexicon([case for case in cases if case.article % _LEXICON_FOLDS != fold]) for fold in range(_LEXICON_FOLDS)
    ]
    features = [read_features(case.story, lexicons[case.article % _LEXICON_FOLDS]) for case in cases]
    of_forms = _fit_forms(cases, features, generator)
    ranked = [n for n, case in enumerate(cases) if case.has_boundaries and len(case.gains) > 1]
    tables = [features[n].sentence_table(sigmoid(of_forms(features[n].form_table())[:, 0])) for n in ranked]
    of_sentences = _fit_sentences([cases[n] for n in ranked], tables, generator)
    return Merit(fit_lexicon(cases), of_forms, of_sentences)


def fit_lexicon(cases: Sequence[Case]) -> Lexicon:
    """A word is favoured when summaries use it more often than its counts and places in the articles predict."""
    cases = list({case.article: case for case in cases}.values())
    articles = Counter(case.language for case in cases)
    hashes, used, expected, shares = [np.zeros(1, np.uint32)], [np.zeros(1)], [np.zeros(1)], [np.zeros(1)]
    for case in cases:
        forms, stems = case.story.forms, case.story.stems
        prominence = sum_by(forms.ids, 1 / (1 + case.story.places)) ** 0.9
        predicted = prominence * case.used.sum() / prominence.sum()
        stem_of_form = stems.ids[forms.firsts]
        hashes += [forms.hashes, stems.hashes]
        used += [case.used, sum_by(stem_of_form, case.used)]
        expected += [predicted, sum_by(stem_of_form, predicted)]
        shares += [np.full(len(forms.hashes) + len(stems.hashes), 1 / articles[case.language])]
    distinct, ids, counts = np.unique(np.concatenate(hashes), return_inverse=True, return_counts=True)
    uses, predicted, share = (sum_by(ids, np.concatenate(values)) for values in (used, expected, shares))
    values = np.column_stack([np.log((uses + _DOUBT) / (predicted + _DOUBT)), np.log1p(100 * share)])
    kept = (counts >= _FEWEST_ARTICLES) | (distinct == 0)  # the entry for 0 keeps the table from being empty
    return Lexicon(distinct[kept], (values[kept] / STEP).round().clip(-127, 127).astype(np.int8))


def _fit_forms(cases: Sequence[Case], features: Sequence[Features], generator: np.random.Generator) -> Network:
    sizes = [len(case.used) for case in cases]
    # In order of first use, so that a seed gives the same model however words are hashed.
    orders = [case.story.forms.firsts.argsort() for case in cases]
    used = np.concatenate([case.used[order] for case, order in zip(cases, orders, strict=True)])
    # Long references would drown the short ones, and any word is likelier to be in them.
    weights = np.repeat([case.weight / (case.used.sum() + 5) ** 0.75 for case in cases], sizes)
    weights /= weights.mean() * _FORMS_A_STEP
    offsets = np.repeat([np.log(case.reference_words / _USUAL_REFERENCE) for case in cases], sizes).astype(np.float32)
    table = np.vstack([each.form_table()[order] for each, order in zip(features, orders, strict=True)])

    def draw() -> Batch:
        rows = generator.integers(len(used), size=_FORMS_A_STEP)
        return table[rows], lambda logits: ((sigmoid(logits[:, 0] + offsets[rows]) - used[rows]) * weights[rows])[
            :, None
        ]

    return fit_network(draw, 1, FORMS, generator)


def _fit_sentences(cases: Sequence[Case], tables: Sequence[Singles], generator: np.random.Generator) -> Network:
    """A listwise ranking loss: the cross-entropy of a softmax over each story's sentences."""
    targets = np.concatenate([_wanted(case.gains) for case in cases])
    sizes = np.array([len(case.gains) for case in cases])
    starts = sizes.cumsum() - sizes
    weights = np.array([case.weight for case in cases])
    weights /= weights.sum()
    table = np.ascontiguousarray(np.vstack(tables))

    def draw() -> Batch:
        drawn = generator.choice(len(cases), _STORIES_A_STEP, p=weights)
        groups = np.arange(_STORIES_A_STEP).repeat(sizes[drawn])
        rows = np.concatenate([np.arange(starts[n], starts[n] + sizes[n]) for n in drawn])
        return table[
            rows
        ], lambda scores: (softmax_within(groups, scores[:, 0]) - targets[rows])[:, None] / _STORIES_A_STEP

    network = fit_network(draw, 1, SENTENCES, generator)
    # Expected ROUGE alone carries over to new publishers better than the network does, so it gets a say of its own.
    network.direct[0] += _EXPECTED_ROUGE_WEIGHT * network.spreads[0]
    return network


def _wanted(gains: Floats) -> Floats:
    """Gains as the chance that each sentence is the one to pick, which is what the ranking loss aims at."""
    odds = np.exp((gains - gains.max()) / _TEMPERATURE)
    chances: Floats = odds / odds.sum()
    return chances
