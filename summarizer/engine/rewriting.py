"""From the text that an editor typed to a brief: the same characters, with each sentence's role and source."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz, process

from summarizer.engine.brief import Brief, Excerpt
from summarizer.engine.document import Document, Role, Sentence
from summarizer.engine.segmenting.sentences import CLOSERS, DANDAS, split_sentences
from summarizer.engine.words.tokens import count_words

_FULL_STOP = re.compile(rf"(?:[{DANDAS}]|(?<!\.)\.)[{re.escape(CLOSERS)}]*\Z")
_LONGEST_HEADLINE = 30  # words
_REWORDED, _TOUCHED_UP, _NEARLY_SAME = 60, 90, 96  # how alike, of 100, a typed sentence is to the article's
_SHORTEST_CLAUSE = 3  # words
_MOST_GUESSES = 200  # each reads the whole article, so in a longer text the rest count as the editor's own


def brief_of_text(document: Document, text: str) -> Brief:
    """`brief.text` is `text`, less the white space around it and around each line."""
    sources = _Sources(document)
    lines = [line.strip() for line in text.strip().split("\n")] if text.strip() else []
    parts = [list(sources.sentences_in(line)) for line in lines]
    paragraphs = [tuple(_excerpt(typed, source) for typed, source in line) for line in parts]
    for n, story in _story_openings(parts):
        if _reads_as_headline(lines[n], parts[n][0][1]):
            old = (s.span for s in document.sentences if s.role == Role.HEADLINE and s.story == story)
            paragraphs[n] = (Excerpt(Role.HEADLINE, lines[n], tuple(old)),)
    return Brief(document.language, document.title, tuple(paragraphs))


_Sourced = tuple[str, Sentence | None]


class _Sources:
    def __init__(self, document: Document) -> None:
        self._document, self._guesses = document, 0
        self._sentences = {form: sentence for sentence in reversed(document.sentences) for form in sentence.forms}
        self._texts = list(self._sentences)[::-1]

    def sentences_in(self, line: str) -> Iterator[_Sourced]:
        if whole := self._sentences.get(line):
            yield line, whole
            return
        held: list[_Sourced] = []
        for typed in self._pieces(line):
            source = self._source(typed)
            if held and (joined := _joining(held[-1], (typed, source))):
                held[-1] = f"{held[-1][0]} {typed}", joined
            else:
                held.append((typed, source))
        yield from held

    def _pieces(self, line: str) -> list[str]:
        """Cut only at a space, so that joining the pieces gives the line again."""
        starts = (start for start, _ in split_sentences(line, self._document.words.language)) if line else ()
        cuts = [0, *(start for start in starts if start and line[start - 1] == " "), len(line) + 1]
        return [line[start : end - 1] for start, end in pairwise(cuts) if line]

    def _source(self, typed: str) -> Sentence | None:
        if typed in self._sentences or self._guesses >= _MOST_GUESSES:
            return self._sentences.get(typed)
        self._guesses += 1
        if count_words(typed) >= _SHORTEST_CLAUSE and (whole := next((t for t in self._texts if typed in t), None)):
            return self._sentences[whole]
        # The narrow search is quick: it passes over most sentences by their length alone.
        for least in (_NEARLY_SAME, _REWORDED):
            if match := process.extractOne(typed, self._texts, scorer=fuzz.ratio, score_cutoff=least):
                return self._sentences[match[0]]
        return None


def _joining(first: _Sourced, second: _Sourced) -> Sentence | None:
    """The article's sentence that runs on where the splitter would cut, as one that the editor has joined does."""
    seam = " ".join([*first[0].split()[-1:], *second[0].split()[:1]])
    return next(
        (source for source in (first[1], second[1]) if source and any(seam in form for form in source.forms)), None
    )


def _excerpt(typed: str, source: Sentence | None) -> Excerpt:
    if source is None:
        return Excerpt(Role.BODY, typed)
    return Excerpt(Role.BODY if source.role == Role.HEADLINE else source.role, typed, (source.span,), source.source)


def _story_openings(lines: Sequence[Sequence[_Sourced]]) -> Iterator[tuple[int, int]]:
    """The lines where a headline may stand, each with its story: first, or before another story's first line."""
    written = [n for n, line in enumerate(lines) if line]
    stories = {n: source.story for n in written for _, source in lines[n][:1] if source}
    told: set[int] = set()
    for n, following in pairwise([*written, -1]):
        source = lines[n][0][1]
        if source and source.role == Role.HEADLINE:
            yield n, source.story
        elif following >= 0 and (n == written[0] or (following in stories and stories[following] not in told)):
            yield n, stories.get(following, 0)
        told |= {stories[n]} if n in stories else set()


def _reads_as_headline(line: str, source: Sentence | None) -> bool:
    if source and max(fuzz.ratio(line, form) for form in source.forms) >= _TOUCHED_UP:
        return source.role == Role.HEADLINE
    return count_words(line) <= _LONGEST_HEADLINE and not _FULL_STOP.search(line)
