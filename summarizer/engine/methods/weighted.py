"""The feature-weight equation w1·f1 + … + wn·fn (Gupta and Lehal, section 3)."""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from summarizer.engine.document import Document, Role
from summarizer.engine.languages import Kind
from summarizer.engine.messages import Message
from summarizer.engine.methods.scores import Scores, scaled
from summarizer.engine.words import Flags, Floats, Words
from summarizer.engine.words.phrases import sentences_with

WEIGHTS_FILE = Path(__file__).with_name("weighted.json")
HEADLINE_SCORE, NEXT_LINE_SCORE = 10, 9
_KEYWORD_SHARE = 0.2

LABELS = {
    "headline": Message("Headline"),
    "next_line": Message("Line after the headline"),
    "length": Message("Length"),
    "keywords": Message("Keywords"),
    "headline_keywords": Message("Words of the headline"),
    "numbers": Message("Numbers"),
    "nouns": Message("Nouns"),
    "names": Message("Names"),
    "loan_nouns": Message("English loan nouns"),
    "cue_phrase": Message("Cue phrase"),
}


def score(document: Document, weights: dict[str, float] | None = None) -> Scores:
    weights = weights or _weights()
    return Scores.sum_of({LABELS[name]: weights[name] * values for name, values in features(document).items()})


def features(document: Document) -> dict[str, Floats]:
    words = document.words
    lengths = words.sentence_lengths.astype(np.float64)

    def share(flags: Flags) -> Floats:
        return words.per_sentence(flags) / lengths

    return {
        "headline": HEADLINE_SCORE * document.has_role(Role.HEADLINE).astype(np.float64),
        "next_line": NEXT_LINE_SCORE * document.has_role(Role.NEXT_LINE).astype(np.float64),
        "length": scaled(lengths),
        "keywords": share(is_keyword(words)),
        "headline_keywords": share(document.is_headline_word),
        "numbers": share(words.of_kind(Kind.NUMBER)),
        "nouns": share(words.is_noun),
        "names": share(words.is_name),
        "loan_nouns": share(words.of_kind(Kind.LOAN_NOUN)),
        "cue_phrase": sentences_with(words, "cue_phrases").astype(np.float64),
    }


def is_keyword(words: Words) -> Flags:
    """The top fifth of the nouns by TF-ISF, summed over the sentences that each occurs in (section 3.2)."""
    size, stems = len(words.stem_numbers), words.stem_ids[words.is_noun]
    in_sentences = np.unique(words.sentence_ids[words.is_noun] * size + stems) % size
    sentence_frequency = np.bincount(in_sentences, minlength=size)
    nouns = sentence_frequency.nonzero()[0]
    tf_isf = np.bincount(stems, minlength=size)[nouns] * np.log(len(words.sentence_texts) / sentence_frequency[nouns])
    top = nouns[np.argsort(-tf_isf, kind="stable")[: math.ceil(len(nouns) * _KEYWORD_SHARE)]]
    return np.isin(words.stem_ids, top) & words.is_noun


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights
