"""Repeated sentences (Gupta and Lehal, section 2.4), also when their spelling or punctuation differs."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from summarizer.engine.document import Role
from summarizer.engine.words import Words

# Punctuation is no difference, except where it is part of a figure: 46.5 and 465, 5% and ₹5, -5 and 5.
_FIGURE = re.compile(r"(?<!\w)[-−](?=\d)|\d+(?:[.:/,।]\d+)*|[%₹$£€]")


def run_together(keys: Iterable[str]) -> str:
    """Equal for two sentences that differ only in spelling, spacing or punctuation."""
    return "".join(keys).replace("-", "")


def mark_duplicates(roles: list[Role], words: Words) -> None:
    letters = [run_together(words.keys[start:end]) for start, end in pairwise(words.bounds)]
    if len(set(letters)) == len(letters):
        return
    counts = Counter(letters)
    repeated = [n for n, spelled in enumerate(letters) if counts[spelled] > 1]
    seen = set()
    # Where a caption quotes the story, the story's own sentence is the one to keep.
    for n in sorted(repeated, key=lambda n: roles[n] not in (Role.HEADLINE, Role.BODY)):
        figures = tuple(map(words.language.key, _FIGURE.findall(words.sentence_texts[n])))
        if (letters[n], figures) in seen:
            roles[n] = Role.DUPLICATE
        seen.add((letters[n], figures))
