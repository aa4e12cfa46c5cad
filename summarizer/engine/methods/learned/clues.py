"""What the reader's networks see of a passage: clues about each sentence, and about each pair of them."""

import math
import re
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.languages import Kind
from summarizer.engine.leaning import leaning_sentences
from summarizer.engine.methods.learned.features import Column, as_table, rarity_of
from summarizer.engine.methods.learned.grams import Grams
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.methods.learned.story import Hashes, Story
from summarizer.engine.methods.learned.wording import Wording
from summarizer.engine.methods.scores import scaled
from summarizer.engine.quotations import quotations
from summarizer.engine.segmenting.sentences import CLOSERS, ends_with_stop
from summarizer.engine.words import Flags, Floats, Integers
from summarizer.engine.words.phrases import phrases, sentences_with

SENTENCE_CLUES, PAIR_CLUES = 157, 31
_LISTS = ("speech_verbs", "allegation_words", "denial_words", "promo_phrases", "attendance_phrases", "titles")
_SIGNS = [re.compile(sign).search for sign in (r"\?", "!", ":", r"\.\.|…", r"\(", r"[@#|]|http|www\.", '["“”‘]')]
_BULLET = re.compile(r"\W{0,3}\d+[.)]|[-•*–]").match
_EDGE = 4  # words at either end of a sentence
_TINY = 1e-6
_ALIKE = 0.06  # the cosine of grams under which two sentences are never taken for a repeat


class Marks:
    """What a passage's clues take from its document. Word lists are tried only on the passage that asks."""

    def __init__(self, document: Document) -> None:
        self._words, self.language = document.words, document.words.language
        self.paragraphs = np.array([sentence.paragraph for sentence in document.sentences])
        self.leans = leaning_sentences(document)

    def listed(self, story: Story, list_name: str) -> Flags:
        """For each sentence, whether it holds a phrase of the list."""
        run = range(story.indexes[0], story.indexes[-1] + 1)
        return sentences_with(self._words, list_name, run)[story.indexes - run.start]

    def openers(self, story: Story, *list_names: str) -> list[Flags]:
        """For each list and word, whether a phrase of the list begins with that word."""
        keys = [self._words.keys[n] for n in story.in_document.tolist()]
        lists = (phrases(self.language, name).first_words for name in list_names)
        return [np.fromiter(map(first_words.__contains__, keys), bool, len(keys)) for first_words in lists]


class Clues(NamedTuple):
    sentences: Singles
    pairs: Singles  # by the sentence that may need or repeat, and the other
    alike: tuple[Integers, Integers]  # the pairs that may be repeats, the later sentence first
    wording: Wording
    is_roll_call: Flags  # "were present", with a row of names

    def table(self, scores: Singles) -> Singles:
        """The clues of each sentence, with the scores of its wording and of its neighbours'."""
        padded = np.zeros((len(scores) + 2, scores.shape[1]), np.float32)
        padded[1:-1] = scores
        return np.hstack([self.sentences, scores, scores - scores.mean(axis=0), padded[:-2], padded[2:]])


def pair_rows(pairs: Singles, table: Singles, first: Integers, second: Integers) -> Singles:
    return np.hstack([pairs[first, second], table[first], table[second]])


def read_clues(story: Story, marks: Marks, lexicon: Lexicon) -> Clues:
    size = len(story.texts)
    grams = Grams.of([*story.texts, story.headline])
    terms = _Terms(story, grams, lexicon)
    likeness, paired = _likeness(story, terms)
    listed = {name: marks.listed(story, name) for name in _LISTS}
    opening, linked = _openings_and_speech(story, marks, listed)
    layout, placed = _layout(story, marks)
    sentences = as_table([*_headline(story, terms), *likeness, *opening, *layout], size)
    pairs = as_table([*paired, *linked, *placed], size, size)
    later, earlier = np.nonzero(pairs[..., 0] > _ALIKE)
    alike = later[later > earlier], earlier[later > earlier]
    is_roll_call = listed["attendance_phrases"] & [text.count(",") > 1 for text in story.texts]
    is_roll_call[0] = False  # there, who came is the news
    return Clues(sentences, pairs, alike, Wording.of(story, grams), is_roll_call)


class _Terms:
    """Which content stems and which grams each sentence holds, and what each is worth as evidence."""

    def __init__(self, story: Story, grams: Grams, lexicon: Lexicon) -> None:
        size, stems = len(story.texts), story.stems
        self.stems = self.table(story, story.is_content)
        self.rarity = rarity_of(lexicon.look_up(stems.hashes)[1]).astype(np.float32)
        self.in_headline = story.in_headline[stems.firsts]
        self.uses = np.maximum(self.stems.sum(axis=0), 1)

        held, ids = _incidence(grams.hashes, grams.places, size + 1)
        self.grams, self.headline_grams = held[:-1], held[-1]
        self.gram_uses = self.grams.sum(axis=0)
        self.gram_rarity = np.log((size + 1) / (self.gram_uses + 0.5))
        self.lateness = np.zeros(len(self.gram_uses))  # within the headline, whose news often comes last
        own = grams.places == size
        self.lateness[ids[own]] = grams.before[own] / max(1, len(story.headline))

    @staticmethod
    def table(story: Story, taken: Flags) -> Singles:
        held = np.zeros((len(story.texts), len(story.stems.hashes)), np.float32)
        held[story.places[taken], story.stems.ids[taken]] = 1
        return held


def _headline(story: Story, terms: _Terms) -> list[Column]:
    """How much of the headline each sentence takes up, weighing its words in several ways."""
    by_stem = terms.in_headline * terms.rarity
    found = terms.headline_grams > 0
    grams, rarity, uses = terms.grams[:, found], terms.gram_rarity[found], terms.gram_uses[found]
    by_gram = rarity * (uses > 0)
    columns: list[Column] = []
    for held, weights in (
        (terms.stems, by_stem / terms.uses**0.7),
        (grams, (uses > 0) / np.maximum(uses, 1)),
        (grams, by_gram * terms.lateness[found] ** 2),
        (grams, by_gram * (1 - terms.lateness[found]) ** 2),
    ):
        cover = held @ weights / (weights.sum() + _TINY)
        columns += [cover, scaled(cover)]
    for held, weights in ((terms.stems[:, terms.in_headline], by_stem[terms.in_headline]), (grams, by_gram)):
        shares = weights.astype(np.float64) / (weights.sum() + _TINY)
        cover, so_far = held @ shares, np.maximum.accumulate(held) @ shares
        relative = scaled(cover)
        columns += [cover, relative, relative**4, cover.max(), cover[0], _before(relative), _after(relative)]
        columns += [so_far - _before(so_far), _before(np.maximum.accumulate(relative))]
    precision = grams @ rarity / (terms.grams @ terms.gram_rarity + _TINY)
    headline = story.headline
    return [
        *columns,
        precision,
        scaled(precision),
        terms.stems @ by_stem / (terms.stems @ terms.rarity + _TINY),
        grams.sum(axis=1) / max(1, len(uses)),
        np.count_nonzero(uses) / max(1, len(uses)),
        np.tanh(story.total(story.of_kind(Kind.NUMBER) & story.in_headline)),
        bool(headline),
        "?" in headline,
        any(mark in headline for mark in "\"“‘'"),
        any(map(str.isdecimal, headline)),
        math.log1p(len(headline.split())),
        sum(map(headline.count, ";,:!?|-")) ** 0.5,
    ]


def _likeness(story: Story, terms: _Terms) -> tuple[list[Column], list[Column]]:
    """What sentences share. The first clue of a pair is the cosine of its grams."""
    size, stems, rarity = len(story.texts), terms.stems, terms.rarity
    unknown = rarity * ~terms.in_headline  # what the headline has told the reader needs no other sentence
    is_earlier = np.tri(size, k=-1, dtype=np.float32)
    shared = terms.gram_uses > 1
    columns: list[Column] = []
    pairs: list[Column] = []
    for held, weights, totals in (
        (terms.grams[:, shared], terms.gram_rarity[shared], terms.grams @ terms.gram_rarity),
        (stems, rarity, stems @ rarity),
        (stems, unknown / terms.uses**0.5, stems @ (unknown / terms.uses**0.5)),
    ):
        common = (held * weights) @ held.T
        np.fill_diagonal(common, 0)
        part = common / (totals[:, None] + _TINY)
        cosines = np.sqrt(part * part.T)
        with_earlier, with_previous = (cosines * is_earlier).max(axis=1), _before(np.append(cosines.diagonal(1), 0))
        columns += [scaled(cosines.sum(axis=1)), with_earlier, (cosines * is_earlier.T).max(axis=1), cosines[0]]
        columns += [with_previous, _after(with_previous), scaled(cosines @ (1 + np.arange(size)) ** -0.5)]
        pairs += [cosines, part, part.T, cosines / (cosines.max(axis=1, keepdims=True) + _TINY)]

    is_new, is_number = story.stems.earlier < 0, story.of_kind(Kind.NUMBER)
    opens = story.is_content & (np.arange(len(is_new)) - story.starts[story.places] < _EDGE)
    new, numbers, total = terms.table(story, is_new & story.is_content), terms.table(story, is_number), stems @ rarity
    words = story.stems.hashes[story.stems.ids]
    phrases_held, _ = _incidence(words[1:] * np.uint32(31) + words[:-1], story.places[1:], size)
    same_phrases, same_numbers = phrases_held @ phrases_held.T, numbers @ numbers.T
    other_numbers = np.log1p(same_numbers.diagonal()[:, None] - same_numbers)
    columns += [
        new @ rarity / (total + _TINY),
        (stems - new) @ unknown / (total + _TINY),
        stems @ (rarity * (terms.uses == 1)) / (total + _TINY),
        scaled(new @ (rarity * np.log(terms.uses))),
        total / np.maximum(stems.sum(axis=1), 1),
        story.share(story.is_content),
        story.total(opens & story.in_headline),
        story.total(opens & ~story.in_headline & ~is_new),
        np.log1p(story.total(is_number)),
        story.share(is_number),
        story.share(story.of_kind(Kind.FOREIGN)),
        story.total(story.of_kind(Kind.NEGATION)) > 0,
    ]
    pairs += [
        np.log1p((stems * unknown) @ new.T),  # the other sentence introduced what this one speaks of
        np.log1p((terms.table(story, opens) * unknown) @ stems.T),
        same_phrases / np.sqrt(story.lengths[:, None] * story.lengths),
        np.log1p(same_numbers),
        other_numbers,
        other_numbers.T,
        np.log1p((stems * (rarity - unknown)) @ stems.T),
    ]
    return columns, pairs


def _openings_and_speech(story: Story, marks: Marks, listed: dict[str, Flags]) -> tuple[list[Column], list[Column]]:
    """Pronouns, connectives, speakers and quotations."""
    size, texts = len(story.texts), story.texts
    pronouns, connectives, verbs = marks.openers(story, "leaning_pronouns", "leaning_connectives", "speech_verbs")
    position = np.arange(len(pronouns)) - story.starts[story.places]
    speaks, leans = listed["speech_verbs"], marks.leans[story.indexes]
    opens_with_pronoun = story.total(pronouns & (position < _EDGE)) > 0
    ends_with_verb = story.total(verbs & (story.lengths[story.places] - position < _EDGE)) > 0
    together, at_mark = np.zeros((2, size, size), dtype=bool)
    is_continued, continues = np.zeros((2, size), dtype=bool)
    for quoted in quotations(texts):
        first, last = quoted[0], quoted[-1]
        together[first : last + 1, first : last + 1] = at_mark[first : last + 1, [first, last]] = True
        is_continued[first:last] = continues[first + 1 : last + 1] = True
    doubles = np.array([sum(map(text.count, '"“”')) for text in texts])
    opens_quoted = np.array([text[0] in "\"“‘'" for text in texts])
    columns: list[Column] = [
        *listed.values(),
        pronouns[story.starts],
        connectives[story.starts],
        opens_with_pronoun,
        story.total(pronouns / np.sqrt(1 + position)),
        story.total(verbs & (position < _EDGE)) > 0,
        is_continued,
        continues,
        doubles % 2,
        _before(doubles.cumsum() % 2),
        np.array([text.rstrip(".।?! ")[-1:] in "\"”’'" for text in texts]),
        speaks.mean(),
        np.count_nonzero(doubles) / size,
        _before(speaks),
        _after(speaks),
    ]
    for column in (leans, ends_with_verb, opens_quoted):
        columns += [column, _before(column), _after(column)]
    stands_alone = ~(opens_with_pronoun | connectives[story.starts])
    return columns, [together, at_mark, *map(_between, (stands_alone, speaks, speaks & stands_alone))]


def _layout(story: Story, marks: Marks) -> tuple[list[Column], list[Column]]:
    """Place, length, punctuation and paragraphs."""
    size, texts, lengths = len(story.texts), story.texts, story.lengths
    order = np.arange(size)
    place = order + min(story.skipped, 32)  # deep in a long story, one place is like another
    paragraphs = marks.paragraphs[story.indexes]
    opens_paragraph = paragraphs != np.append(-1, paragraphs[:-1])
    follows_furniture = _before(np.append(np.diff(story.indexes) > 1, False))
    last_marks = [text.rstrip(CLOSERS + " ")[-1:] for text in texts]
    is_stopped = np.array([ends_with_stop(text, marks.language) for text in texts])
    columns: list[Column] = [
        place == 0,
        1 / (1 + place),
        np.log1p(place),
        order / size,
        1 / (size - order),
        math.log(size),
        np.log1p(story.starts + (place[0] * lengths.mean())),
        np.log(lengths / lengths.mean()),
        np.log(list(map(len, texts))),
        lengths <= _EDGE,
        *(np.array([bool(has_sign(text)) for text in texts]) for has_sign in (*_SIGNS, _BULLET)),
        np.array([text.count(",") for text in texts]) / lengths,
        opens_paragraph,
        _after(opens_paragraph),
        opens_paragraph.mean(),
        follows_furniture,
        _after(follows_furniture),
        is_stopped.mean(),
    ]
    asks, announces = (np.array([mark in marks for mark in last_marks]) for marks in (("?",), (":", "-", "–", "—")))
    for column in (asks, announces, is_stopped, np.log(lengths)):
        columns += [column, _before(column), _after(column)]
    back = order[:, None] - order
    distance = np.maximum(abs(back), 1)
    same_paragraph = paragraphs[:, None] == paragraphs
    return columns, [back > 0, back == 1, back == 2, back == -1, 1 / distance, np.log(distance), same_paragraph]


def _incidence(hashes: Hashes, places: Integers, rows: int) -> tuple[Singles, Integers]:
    distinct, ids = np.unique(hashes, return_inverse=True)
    held = np.zeros((rows, len(distinct)), np.float32)
    held[places, ids] = 1
    return held, ids


def _before(values: Floats | Flags | Integers) -> Floats:
    """Each sentence's previous one's value."""
    shifted = np.zeros(len(values))
    shifted[1:] = values[:-1]
    return shifted


def _after(values: Floats | Flags | Integers) -> Floats:
    return _before(values[::-1])[::-1]


def _between(flags: Flags) -> Floats:
    """For each pair, how many of the sentences between them are flagged, on a log scale."""
    so_far = flags.cumsum()
    forward = (so_far - flags) - so_far[:, None]
    return np.log1p(np.maximum(np.maximum(forward, forward.T), 0))
