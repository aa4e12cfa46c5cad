"""A government's resolution or circular. Its news is the decision, between the preamble and the signature."""

import re
from collections.abc import Sequence

from summarizer.engine.document import Role
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.segments import Segment
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of, phrases, sentences_with
from summarizer.engine.words.tokens import has_word

_TOP = 6  # sentences; the subject may be wrapped, under a mark such as "most urgent"
_SHORTEST_SUBJECT, _LONGEST_LETTERHEAD = 5, 4  # words
_at_label_end = re.compile(r"[:ः]|\s[-–]").split


def order_roles(segments: Sequence[Segment], words: Words, has_title: bool) -> dict[int, Role]:
    """By sentence. Empty for any other text, and for several orders together."""
    closings = sentences_with(words, "order_closings").nonzero()[0].tolist()
    texts = words.sentence_texts[: max(closings, default=0)]
    letterheads = [n for n, text in enumerate(texts) if _is_letterhead(text, words.language)]
    labels = [n for n, text in enumerate(texts) if _is_labelled(text, words.language, "order_headings")]
    if not labels or not letterheads or letterheads[0] >= min(_TOP, labels[0]):
        return {}
    # Among the references, a line may open with the same words.
    label = next((n for n in labels if _stands_alone(texts[n])), labels[-1])
    start = label + _stands_alone(texts[label])
    end = next(n for n in closings if n > label)
    if start == end or labels[-1] > end:
        return {}
    roles = dict.fromkeys([*range(start), *range(end, len(segments))], Role.ASIDE)
    roles |= {n: Role.SUBHEADING for n in range(start, end) if segments[n][3] == Role.HEADLINE}
    return roles if has_title else roles | dict.fromkeys(_subject(words, letterheads[0], label), Role.HEADLINE)


def _subject(words: Words, letterhead: int, label: int) -> list[int]:
    """The line that says so, or else what stands above the letterhead."""
    texts = words.sentence_texts
    named = [n for n in range(label) if _is_labelled(texts[n], words.language, "order_subjects")]
    is_joined = words.sentence_lengths[letterhead] > _LONGEST_LETTERHEAD
    above = range(letterhead + is_joined)
    first = next((n for n in above if words.sentence_lengths[n] >= _SHORTEST_SUBJECT), -1)
    return named[:1] or list(above[first:])


def _is_letterhead(text: str, language: Language) -> bool:
    """A line of its own, or the end of the subject's."""
    keys = keys_of(text[-60:], language)[-_LONGEST_LETTERHEAD:]
    return phrases(language, "order_letterheads").occur_in(keys) and keys[-1] not in language.keys("sentence_enders")


def _is_labelled(text: str, language: Language, list_name: str) -> bool:
    """Whether it is an entry of the list, or opens with one and a colon or a dash."""
    return phrases(language, list_name).match(keys_of(_at_label_end(text[:40])[0], language))


def _stands_alone(labelled: str) -> bool:
    return not has_word("".join(_at_label_end(labelled)[1:]))
