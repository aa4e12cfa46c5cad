"""What the two networks that estimate a sentence's merit, its likeness to a written summary, read.

Nothing here reads paragraphs, line breaks or the language's name: those tell corpora apart, not sentences.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from summarizer.engine.languages import Kind
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.methods.learned.story import Story, sum_by
from summarizer.engine.methods.scores import scaled
from summarizer.engine.words import Flags, Floats, Integers

FORM_FEATURES, SENTENCE_FEATURES = 29, 29
_RAREST = 5  # the lexicon's commonness of a word that is in every article is just under this
_SHORT_SUMMARY, _LONG_SUMMARY = 12, 40  # words

Column = Floats | Singles | Integers | Flags | float


def as_table(columns: Sequence[Column], *shape: int) -> Singles:
    """A row for each word, sentence or pair."""
    table = np.empty((len(columns), *shape), np.float32)
    for n, column in enumerate(columns):
        table[n] = column
    return np.moveaxis(table, 0, -1)


def rarity_of(commonness: Floats) -> Floats:
    return np.maximum(_RAREST - commonness, 0.2)


class Features(NamedTuple):
    story: Story
    of_forms: list[Column]
    of_sentences: list[Column]

    def form_table(self) -> Singles:
        return as_table(self.of_forms, len(self.story.forms.firsts))

    def sentence_table(self, chances: Singles) -> Singles:
        """`chances` holds, for each form, the chance that a summary uses it.

        The first column is the sentence's expected ROUGE, as a share of the story's best.
        """
        expected = _expected_overlap(self.story, chances.astype(np.float64) + 1e-6)
        return as_table(expected + self.of_sentences, len(self.story.lengths))


def read_features(story: Story, lexicon: Lexicon) -> Features:
    forms, stems, places, lengths = story.forms, story.stems, story.places, story.lengths
    size, words = len(lengths), len(places)
    firsts = forms.firsts
    stem_of_form, first_places = stems.ids[firsts], places[firsts]
    form_favour, form_commonness = lexicon.look_up(forms.hashes)
    stem_favour, stem_commonness = lexicon.look_up(stems.hashes)
    is_content, is_number = story.is_content, story.of_kind(Kind.NUMBER)

    order = np.arange(size)
    earliness, log_lengths = 1 / (1 + order), np.log(lengths)
    word_earliness = earliness[places]
    stem_counts = np.log(stems.counts)
    rarity = rarity_of(stem_commonness)
    theme = scaled(stem_counts * rarity)
    centrality = _centrality(story, rarity[stems.ids], np.sqrt(word_earliness))
    is_new = stems.earlier < 0
    introduced = scaled(story.total(theme[stems.ids] * is_new))
    headline_words = story.total(story.in_headline)
    has_headline = float(np.count_nonzero(headline_words) > 0)
    headline_share = headline_words / lengths

    of_forms: list[Column] = [
        log_lengths[first_places],
        math.log(words),
        math.log(words / size),
        np.log(sum_by(forms.ids, word_earliness) / forms.counts),
        (np.log(sum_by(stems.ids, word_earliness)) - stem_counts)[stem_of_form],
        earliness[first_places],
        word_earliness[stems.firsts][stem_of_form],
        np.log1p(firsts),
        first_places / size,
        (firsts - story.starts[first_places]) / lengths[first_places],
        story.in_headline[firsts],
        headline_share[first_places],
        has_headline,
        np.log(forms.counts),
        stem_counts[stem_of_form],
        theme[stem_of_form],
        (places[stems.lasts] - places[stems.firsts])[stem_of_form] / size,
        introduced[first_places],
        sum_by(forms.ids, centrality[places]) / forms.counts,
        centrality[first_places],
        centrality[0],
        form_favour,
        form_commonness,
        stem_favour[stem_of_form],
        stem_commonness[stem_of_form],
        is_content[firsts],
        story.of_kind(Kind.FOREIGN)[firsts],
        np.count_nonzero(is_content) / words,
        is_number[firsts],
    ]
    of_sentences: list[Column] = [
        log_lengths,
        log_lengths - math.log(words / size),
        np.log(list(map(len, story.texts))),
        math.log(size),
        order == 0,
        earliness,
        order / size,
        headline_share,
        scaled(headline_words),
        has_headline,
        introduced,
        story.share(is_new & is_content),
        centrality,
        story.share(form_favour[forms.ids]),
        story.share(form_commonness[forms.ids]),
        story.share(is_number),
        np.array(['"' in text or "“" in text for text in story.texts]),
        np.array(["?" in text or "!" in text for text in story.texts]),
        np.array([text.count(",") for text in story.texts]) / lengths,
    ]
    return Features(story, of_forms, of_sentences)


def _centrality(story: Story, rarity: Floats, earliness: Floats) -> Floats:
    """Each sentence's cosine with the others, the early ones weighing more. It is X(Xᵀv), less the diagonal."""
    weights = rarity / np.sqrt(story.total(rarity * rarity))[story.places]
    votes = weights * earliness
    others = sum_by(story.stems.ids, votes)[story.stems.ids] - votes
    return scaled(story.total(weights * others))


def _expected_overlap(story: Story, chances: Floats) -> list[Column]:
    """The ROUGE that each sentence can expect, against a short summary and a long one."""
    # ROUGE credits a word once, however often a sentence repeats it.
    credit = chances[story.forms.ids] * (story.forms.earlier < story.starts[story.places])
    shared, short = story.total(credit), story.lengths + _SHORT_SUMMARY
    f_score, precision = shared / short, shared / story.lengths
    best = f_score.max()
    pairs = np.bincount(story.places[1:], np.sqrt(credit[1:] * credit[:-1]), len(short))
    unseen = np.bincount(story.places[story.forms.firsts], chances, len(short))
    return [
        f_score / best,
        f_score,
        scaled(shared / (story.lengths + _LONG_SUMMARY)),
        precision,
        scaled(precision),
        shared / chances.sum(),
        scaled(pairs / short),
        scaled(story.total(credit * story.is_content) / short),
        unseen / short / best,
        f_score[0] / best,
    ]
