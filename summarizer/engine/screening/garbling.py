"""Words that are made of possible letters, but of the wrong ones, as a PDF's faulty letter table leaves them."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from summarizer.engine.languages import LATIN
from summarizer.engine.languages.detection import languages_by_script, neighbour_in, script_of
from summarizer.engine.languages.letters import LetterModel, letter_model

_WORD = re.compile(
    "[\u0900-\u0963\u0970-\u09e5\u09f0-\u0a65\u0a70-\u0ae5\u0b80-\u0be5\u0c00-\u0c65\u0c80-\u0ce5\u200c\u200d]{2,30}"
)
_BLOCK = 0x80
# A consonant, and the cluster after it, in the scripts that draw their short i first.
_BEFORE_CLUSTER = re.compile("(?=([क-हਕ-ਹક-હক-হ])((?:[क-हਕ-ਹક-હক-হ][़਼઼়]?[्੍્্])*[क-हਕ-ਹક-હক-হ][़਼઼়]?))")
_SHORT_I = 0x3F  # its place in each of their blocks
_ANY_SHORT_I = re.compile("[िਿિি]")
_UNLIKELY_LETTER = 13  # bits
_GAIN = 14  # bits by which a repair must beat the word as it stands
_STRETCH, _LONG = 40, 60  # words


class _Judgement(NamedTuple):
    has_unlikely_letter: bool = False
    consonant: str | None = None  # that stands for a short i, as in णनधी for निधी (funds)


def find_garbled(text: str, has_other_faults: bool) -> str | None:
    """A garbled word, if some stretch of the text has too many to be names and slips."""
    words = _WORD.findall(text)
    suspects = [(place, word) for place, word in enumerate(words) if any(_judged(word))]
    share = 0.15 if has_other_faults else 0.25
    # One wrong letter for a short i says more where the text has no true one.
    least = 3 if _ANY_SHORT_I.search(text) else 1 if len(set(words)) >= _LONG else 2
    for first, (start, _) in enumerate(suspects):
        near = list(
            dict.fromkeys(word for place, word in suspects[first : first + _STRETCH] if place < start + _STRETCH)
        )
        consonants = Counter(filter(None, (_judged(word).consonant for word in near)))
        consonant, count = next(iter(consonants.most_common(1)), (None, 0))
        if count >= least or consonants.total() >= 4:
            word = next(word for word in near if _judged(word).consonant == consonant)
        elif len(near) >= max(4, share * min(_STRETCH, len(words))):
            word = near[0]
        else:
            continue
        # A verse of Sanskrit or a line of Assamese is strange to our languages too, but sound.
        stretch, script = words[start : start + _STRETCH], script_of(word[0])
        if script not in languages_by_script() or not neighbour_in(stretch, script):
            return word
    return None


@lru_cache(15_000)  # the distinct words of a very long article
def _judged(word: str) -> _Judgement:
    models = _models(ord(word[0]) // _BLOCK)
    if not models or any(model.is_listed(word) for model in models):
        return _Judgement()
    bits, worst = min(model.surprise(word) for model in models)
    for found in _BEFORE_CLUSTER.finditer(word):
        sign = chr(ord(found[1]) // _BLOCK * _BLOCK + _SHORT_I)
        repaired = word[: found.start()] + found[2] + sign + word[found.end(2) :]
        if any(model.is_listed(repaired) and bits - model.surprise(repaired).bits > _GAIN for model in models):
            return _Judgement(worst > _UNLIKELY_LETTER, found[1])
    return _Judgement(worst > _UNLIKELY_LETTER)


@cache
def _models(block: int) -> list[LetterModel]:
    return [
        model
        for script, languages in languages_by_script().items()
        for language in languages.values()
        if script != LATIN
        and ord(language.settings["letters"][0]) // _BLOCK == block
        and (model := letter_model(language))
    ]
