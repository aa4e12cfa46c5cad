"""An article's names, each as the run of words that makes it."""

import re
from collections import Counter, defaultdict
from itertools import compress

from summarizer.engine.document import Document
from summarizer.engine.languages import Language
from summarizer.engine.words import Words
from summarizer.engine.words.name_clues import Clue, has_ending, name_lists
from summarizer.engine.words.tokens import WORD


def name_phrases(document: Document) -> list[tuple[str, int]]:
    """The article's names with their counts, the most frequent first, each in the barest form that is written."""
    words = document.words
    clues = name_lists(words.language).clues
    forms: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for index in words.per_sentence(words.is_name).nonzero()[0].tolist():
        for run in _runs(words, index):
            if not all(clues(word[0]) & (Clue.INITIAL | Clue.TAIL) for word in run):
                written = " ".join(words.sentence_texts[index][run[0].start() : run[-1].end()].split())
                forms[tuple(words.language.word(word[0]).stem for word in run)][written] += 1
    names = [(min(written, key=len), written.total()) for written in forms.values()]
    return sorted(names, key=lambda name: -name[1])


def _runs(words: Words, index: int) -> list[list[re.Match[str]]]:
    """A sentence's name words, with those that make one name together."""
    text = words.sentence_texts[index]
    runs: list[list[re.Match[str]]] = []
    for word in compress(WORD.finditer(text), words.is_name[words.of_sentence(index)].tolist()):
        last = runs[-1][-1] if runs else None
        if last and _continues(last[0], text[last.end() : word.start()], words.language):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _continues(text: str, gap: str, language: Language) -> bool:
    """Whether a name goes on over the gap after a word. A case ending closes it: मुंबईत | पवार (in Mumbai | Pawar)."""
    lists = name_lists(language)
    key, stem, _ = language.word(text)
    clues = lists.clues(text)
    if clues & Clue.INITIAL or len(key) == 1:
        return gap.strip() in ("", ".")
    if clues & Clue.CAPITAL:
        return gap.isspace() and "'" not in key[-2:]
    is_listed = any(
        key in keys for keys in (lists.names, lists.everyday, lists.phrases, language.keys("ambiguous_names"))
    )
    is_inflected = (
        has_ending(key, stem) if lists.spelling_weights else not lists.names.isdisjoint(lists.uninflected(key))
    )
    return gap.isspace() and (is_listed or not is_inflected)
