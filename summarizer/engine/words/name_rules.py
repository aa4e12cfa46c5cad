"""Rule-based recognition of proper names (Gupta and Lehal, section 3.4).

The paper looks each word up in lists of prefixes, suffixes, middle names, last names and names. Here a word that
the lists leave in doubt is settled by its neighbours, and then by the rest of the article.
"""

import re
from itertools import accumulate, compress

import numpy as np

from summarizer.engine.languages import LATIN
from summarizer.engine.words.name_clues import Clue, name_lists
from summarizer.engine.words.table import Flags, Integers, WordTable
from summarizer.engine.words.tokens import find_words

# An opening quotation mark or a colon, after which any word may take a capital.
_FRESH_START = re.compile(r"""(?<!\S)["“‘']|:\s""")
_CAPITALS_IN_TITLE_CASE = 3
_MOST_INITIALS = 3
_DOUBTFUL = Clue.AMBIGUOUS | Clue.UNFAMILIAR


class _Context:
    """Each word's clues, and the ways to look from a word to its neighbours in the same sentence."""

    def __init__(self, words: WordTable) -> None:
        self.words = words
        self.lists = name_lists(words.language)
        self.clues: Integers = np.fromiter(map(self.lists.clues, words.texts), np.int64, len(words.texts))
        self.present = int(np.bitwise_or.reduce(self.clues))
        self._has_next = words.sentence_ids[:-1] == words.sentence_ids[1:]

    def has(self, clue: int) -> Flags:
        return (self.clues & clue).astype(bool)

    def after(self, flags: Flags) -> Flags:
        shifted = np.zeros(len(flags), dtype=bool)
        np.logical_and(flags[:-1], self._has_next, out=shifted[1:])
        return shifted

    def before(self, flags: Flags) -> Flags:
        shifted = np.zeros(len(flags), dtype=bool)
        np.logical_and(flags[1:], self._has_next, out=shifted[:-1])
        return shifted

    def beside(self, flags: Flags) -> Flags:
        return self.after(flags) | self.before(flags)

    def anywhere(self, flags: Flags) -> Flags:
        """Every form, all through the article, of the flagged words."""
        stems = np.zeros(len(self.words.stem_numbers), dtype=bool)
        stems[self.words.stem_ids[flags]] = True
        return stems[self.words.stem_ids]


def find_names(words: WordTable) -> Flags:
    """For each word, whether it is a name or part of one."""
    context = _Context(words)
    names = context.has(Clue.NAME) | _listed_phrases(context)
    if context.present & Clue.SECOND:  # ਹਾਕਮ ਸਿੰਘ: before Singh, even "ruler" is a name
        may_be_one = Clue.UNLISTED if context.lists.spelling_weights else _DOUBTFUL
        names |= context.has(may_be_one) & context.before(context.has(Clue.SECOND))
    names = _settled_by_neighbours(context, names) if context.lists.spelling_weights else _framed(context, names)
    if context.present & Clue.CAPITAL:
        capitalised = _capitalised(context)
        names |= capitalised
        if words.language.script == LATIN:  # Indian Ocean, but not Indian farmers
            names |= context.has(Clue.AMBIGUOUS) & context.before(capitalised)
    if context.present & Clue.INITIAL:
        names |= _initials(context, names)
    return names | context.has(Clue.TAIL) & context.after(names)


def _settled_by_neighbours(context: _Context, names: Flags) -> Flags:
    """Where a model of spelling has ruled out most everyday words, one sign is enough for the rest."""
    doubtful = context.has(_DOUBTFUL)
    names = names | doubtful & context.after(context.has(Clue.TITLE))
    names |= doubtful & context.before(context.has(Clue.FOLLOWER | Clue.TAIL))
    names |= doubtful & context.beside(names | context.has(Clue.AMBIGUOUS))
    if context.present & Clue.JOINER:
        joiners = context.has(Clue.JOINER)
        joined = context.after(joiners & context.after(names)) | context.before(joiners & context.before(names))
        names |= context.has(Clue.UNFAMILIAR) & joined
    names |= doubtful & context.beside(names)
    return names | doubtful & context.anywhere(names)


def _framed(context: _Context, names: Flags) -> Flags:
    """Where nearly every word is unfamiliar, one needs a sign on both sides: minister X said."""
    doubtful, titled = context.has(_DOUBTFUL), context.after(context.has(Clue.TITLE))
    of_person = context.has(Clue.GIVEN | Clue.FAMILY | Clue.SECOND)
    found = doubtful & context.after(context.has(Clue.HONORIFIC))
    found |= context.has(Clue.AMBIGUOUS) & (titled | context.beside(of_person))
    found |= doubtful & titled & context.before(context.has(Clue.FAMILY | Clue.FOLLOWER))
    found |= doubtful & context.after(found | context.has(Clue.GIVEN)) & context.before(context.has(Clue.FOLLOWER))
    if not found.any():
        return names
    keys = set(compress(context.words.keys, found))  # not stems, which would carry one slip to many words
    return names | doubtful & np.fromiter(map(keys.__contains__, context.words.keys), bool, len(found))


def _listed_phrases(context: _Context) -> Flags:
    words = context.words
    found = np.zeros(len(words.texts), dtype=bool)
    for start in (context.clues & Clue.OPENS_PHRASE).nonzero()[0].tolist():
        for head, last_stem in context.lists.phrases[words.keys[start]]:
            last = start + len(head)
            if words.keys[start:last] == head and words.stems[last : last + 1] == (last_stem,):
                found[start : last + 1] |= words.sentence_ids[start] == words.sentence_ids[last]
    return found


def _initials(context: _Context, names: Flags) -> Flags:
    """An initial that is a function word too (ਕੇ: K; having done) needs another initial beside it."""
    initials = context.has(Clue.INITIAL)
    acronyms = initials & context.words.is_content & context.beside(initials)  # ਐੱਨ.ਡੀ.ਏ. (N.D.A.) stands alone
    found = initials & context.before(names) | acronyms
    if found.any():
        initials &= context.words.is_content | context.beside(initials)
        found &= initials
        for _ in range(_MOST_INITIALS - 1):
            acronyms |= initials & context.after(acronyms)
            found |= initials & context.before(found) | acronyms
    return found


def _capitalised(context: _Context) -> Flags:
    """A capital marks a name, except where any word would have one: there the rest of the article decides."""
    words, capital = context.words, context.has(Clue.CAPITAL)
    capitals = words.per_sentence(capital)
    uncapitalised = words.per_sentence(
        words.is_content & (context.clues & (Clue.CAPITAL | Clue.TITLE | Clue.AMBIGUOUS) == 0)
    )
    in_title_case = ((capitals >= _CAPITALS_IN_TITLE_CASE) & (uncapitalised == 0))[words.sentence_ids]
    telling = capital & ~in_title_case
    for sentence in capitals.nonzero()[0].tolist():
        *stretches, _ = _FRESH_START.split(words.sentence_texts[sentence])
        for start in accumulate((len(find_words(stretch)) for stretch in stretches), initial=words.bounds[sentence]):
            telling[start : start + 1] = False
    opens_name = context.before(telling) & ~context.anywhere(context.has(Clue.LOWER_CASE))
    return capital & context.anywhere(telling | capital & opens_name)
