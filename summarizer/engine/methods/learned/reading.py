"""Corrections to a story's scores, so that every prefix of their order reads well.

ROUGE cannot see a dangling "he" or a tale that stops halfway, so these are rules and are not fitted.
"""

import re
from functools import lru_cache

import numpy as np

from summarizer.engine.languages import Kind
from summarizer.engine.messages import Message
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.segmenting.sentences import CLOSERS
from summarizer.engine.words import Flags, Floats

_EARLY = Message("Early in the story")
_LIST = Message("A list of people who were present")
_FRAGMENT = Message("Too short to stand alone")
_FOREIGN = Message("Mostly in another language")
_REPEATS = Message("Repeats what better sentences say")
_LEANED_ON = Message("The next sentence leans on it")
_LEANS = Message("Leans on the sentence before")
_BEST_OF_PART = Message("The best of its part of the story")
_LEAD = Message("The story's lead")

_DIGIT = re.compile(r"\d")
_TALK = re.compile('[?!“"]')
_SHORTEST_STATEMENT = 4  # words
_SHORTEST_LEAD = 6
_LIST_COMMAS = 2
# A story's merits span about 6.
_FRAGMENT_COST, _LIST_COST, _OVERLAP_COST, _NEAR_REPEAT_COST = 1.5, 6, 2, 6
_LEAD_START = 0.4
_FOREIGN_COST = 3
_LATENESS_COST = 0.3  # many of the fitting articles have had their opening cut off, and an editor's have not
_MOSTLY = 0.6  # of a sentence's words
_NEAR_REPEAT = 0.6  # of a sentence's pairs of neighbouring words
_TALE_SENTENCE, _TALK_ALLOWANCE = 55, 20  # characters; a sentence of news runs to about 90
_MUCH_TALK = 0.25  # the share of sentences that quote, ask or exclaim
_SHORTEST_TALE = 6  # sentences
_TALE_FIGURES = 0.05  # the share of sentences with a digit
_LONG_READ = 80  # sentences
_SHORTEST_PART = 4  # sentences
_EDGE = 1e-3  # enough to settle an order
_LIFT = 0.5  # of the way up to a leaning sentence's score


def corrections(
    story: Story, merits: Floats, chances: Singles, leans: Flags, attends: Flags, keeps_lead: bool
) -> tuple[Floats, dict[Message, Floats]]:
    """The corrected scores, and what each rule added. Each sees the scores as the rules before it left them."""
    found: dict[Message, Floats] = {}
    scores = merits.copy()

    def add(reason: Message, change: Floats) -> None:
        found[reason] = change
        np.add(scores, change, out=scores)

    def charge(reason: Message, cost: float, sentences: Flags) -> None:
        if np.count_nonzero(sentences):
            add(reason, -cost * sentences.astype(np.float64))

    has_lead = not _has_no_lead(story)
    if has_lead:
        add(_EARLY, _earliness(len(scores)))
    is_list = _lists_of_people(story, attends)
    charge(_LIST, _LIST_COST, is_list)
    charge(_FRAGMENT, _FRAGMENT_COST, story.lengths < _SHORTEST_STATEMENT)
    charge(_FOREIGN, _FOREIGN_COST, story.share(story.of_kind(Kind.FOREIGN)) > _MOSTLY)
    overlap, is_near_repeat = _repetition(story, scores, chances)
    add(_REPEATS, -_OVERLAP_COST * overlap - _NEAR_REPEAT_COST * is_near_repeat)
    if np.count_nonzero(leans):
        lifted, lowered = _keep_together(scores, leans)
        add(_LEANED_ON, lifted)
        add(_LEANS, lowered)
    if not has_lead:
        add(_BEST_OF_PART, _spread(scores, leans))
    elif keeps_lead and _is_statement(story) and not (is_list[0] or is_near_repeat[0]):
        add(_LEAD, _lift_lead(scores))
    return scores, found


@lru_cache(_LONG_READ)
def _earliness(size: int) -> Floats:
    lateness = np.log1p(np.arange(size))
    return _LATENESS_COST * (lateness.mean() - lateness)


def _lists_of_people(story: Story, attends: Flags) -> Flags:
    """A phrase such as "were present", with a row of names. In the first sentence, who came is the news."""
    is_list = attends.copy()
    for n in attends.nonzero()[0].tolist():
        is_list[n] = n > 0 and story.texts[n].count(",") >= _LIST_COMMAS
    return is_list


def _repetition(story: Story, scores: Floats, chances: Singles) -> tuple[Floats, Flags]:
    """The share of each sentence's worth that better sentences already hold, and whether it all but copies them."""
    size = len(scores)
    sentence_ranks = (-scores).argsort(kind="stable").argsort(kind="stable")
    ranks = sentence_ranks[story.places]
    best = np.full(len(chances), size)
    np.minimum.at(best, story.forms.ids, ranks)
    worth = (chances.astype(np.float64) + 1e-6)[story.forms.ids]
    overlap = story.total(worth * (ranks > best[story.forms.ids])) / story.total(worth)

    # One number for each pair of neighbouring stems and its sentence's rank. Sorted, a pair's best use comes first.
    stems = story.stems.ids
    uses = ((stems[1:] * len(stems) + stems[:-1]) * size + ranks[1:])[ranks[1:] == ranks[:-1]]
    uses.sort()
    use_ranks = uses % size
    copied = np.bincount(use_ranks, uses > uses[uses.searchsorted(uses - use_ranks)], size)[sentence_ranks]
    return overlap, copied > _NEAR_REPEAT * np.maximum(story.lengths - 1, _SHORTEST_STATEMENT)


def _keep_together(scores: Floats, leans: Flags) -> tuple[Floats, Floats]:
    """No sentence may outrank the one that it leans on: that one rises part of the way, and this one falls to it."""
    leaning = leans.nonzero()[0].tolist()
    lifted = scores.tolist()
    ceiling = scores[~leans].max() - _EDGE
    for n in reversed(leaning):
        lifted[n - 1] += _LIFT * max(0, min(lifted[n], ceiling) - lifted[n - 1])
    lowered = lifted.copy()
    for n in leaning:
        lowered[n] = min(lowered[n], lowered[n - 1] - _EDGE)
    return lifted - scores, np.subtract(lowered, lifted)


def _has_no_lead(story: Story) -> bool:
    """A tale has next to no figures, and short sentences or much talk. A very long read has no lead either."""
    texts, size = story.texts, len(story.texts)
    if size >= _LONG_READ:
        return True
    mean_length = sum(map(len, texts)) / size
    if size < _SHORTEST_TALE or mean_length >= _TALE_SENTENCE + _TALK_ALLOWANCE:
        return False
    figures, talk = (sum(bool(pattern.search(text)) for text in texts) / size for pattern in (_DIGIT, _TALK))
    return figures <= _TALE_FIGURES and mean_length < _TALE_SENTENCE + _TALK_ALLOWANCE * talk / _MUCH_TALK


def _spread(scores: Floats, leans: Flags) -> Floats:
    """Put first the best sentence of each third, then the best of each sixth, and so on."""
    size = len(scores)
    standing = np.flatnonzero(~leans)
    standing = standing[(-scores[standing]).argsort(kind="stable")]
    wins, parts = np.zeros(size), 3
    while parts == 3 or parts * _SHORTEST_PART <= size:
        wins[standing[np.unique(standing * parts // size, return_index=True)[1]]] += 1
        parts *= 2
    return wins * (np.ptp(scores) + _EDGE)


def _is_statement(story: Story) -> bool:
    return story.lengths[0] >= _SHORTEST_LEAD and not story.texts[0].rstrip(CLOSERS).endswith("?")


def _lift_lead(scores: Floats) -> Floats:
    """A sentence must sum the story up clearly better to pass the lead, and only one may."""
    lift = np.zeros(len(scores))
    lift[0] = _LEAD_START
    if len(scores) > 2:
        second, best = sorted(scores[1:].tolist())[-2:]
        lift[0] = max(_LEAD_START, min(second + _EDGE, (second + best) / 2) - scores[0])
    return lift
