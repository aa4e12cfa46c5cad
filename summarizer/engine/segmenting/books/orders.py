"""A government's resolution or circular. Its news is the decision, between the preamble and the signature."""

from collections.abc import Sequence

from summarizer.engine.document import Role
from summarizer.engine.segmenting.segments import Segment
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of, phrases, sentences_with

_TOP = 5  # sentences; a mark such as "most urgent" may stand above the subject


def order_roles(segments: Sequence[Segment], words: Words, has_title: bool) -> dict[int, Role]:
    """By sentence. Empty for any other text."""
    closings = sentences_with(words, "order_closings").nonzero()[0].tolist()
    labels = (n for n in range(max(closings, default=0)) if _is_labelled(n, words, "order_headings"))
    label = next(labels, None)
    if label is None:
        return {}
    end = next(n for n in closings if n > label)
    start = label + (words.sentence_texts[label].partition(":")[2].strip(" -–") == "")
    if start == end:
        return {}
    roles = dict.fromkeys([*range(start), *range(end, len(segments))], Role.ASIDE)
    roles |= {n: Role.SUBHEADING for n in range(start, end) if segments[n][3] == Role.HEADLINE}
    letterhead = next((n for n in range(1, min(label, _TOP)) if _is_labelled(n, words, "order_letterheads")), 1)
    if label and not has_title and not _is_labelled(0, words, "order_letterheads"):
        roles[max(range(letterhead), key=words.sentence_lengths.__getitem__)] = Role.HEADLINE  # the subject
    return roles


def _is_labelled(sentence: int, words: Words, list_name: str) -> bool:
    """Whether it is an entry of the list, or opens with one and a colon."""
    label = keys_of(words.sentence_texts[sentence][:40].partition(":")[0], words.language)
    return 0 < phrases(words.language, list_name).length_at(label) == len(label)
