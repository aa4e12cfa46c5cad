"""Which sentences of the article a pasted or uploaded reference chose."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from summarizer.engine.document import Document, Span
from summarizer.engine.evaluation.passages import Passages
from summarizer.engine.evaluation.references import Reference, split_lines
from summarizer.engine.evaluation.rouge_scores import terms_by_line
from summarizer.engine.languages import Kind
from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.engine.words import Words
from summarizer.engine.words.tokens import WORD

OWN_WORDS = ("abstractive", "headline")
_LIST_NUMBER = re.compile(r"\(?\d{1,2}[.)]\s")
_MOST_OF_SENTENCE = 0.6
_MOST_OF_LINE = 0.75
_MOST_OF_REFERENCE = 0.75
_SHORTEST_CLAUSE = 4  # words
_LONG_CLAUSE = 12  # words; so many in a row are a copy, whatever stands around them


@dataclass(frozen=True, slots=True)
class AlignedLine:
    text: str
    spans: tuple[Span, ...]  # none if the line matches nothing in the article
    stray_figures: tuple[str, ...] = ()  # that the sentences which it matches do not have


@dataclass(frozen=True, slots=True)
class Alignment:
    text: str
    lines: tuple[AlignedLine, ...]
    copied: float  # the share of the reference's words that are in matched passages

    @property
    def is_extractive(self) -> bool:
        return self.copied >= _MOST_OF_REFERENCE

    @property
    def spans(self) -> tuple[Span, ...]:
        return tuple(sorted({span for line in self.lines for span in line.spans}))

    @property
    def reference(self) -> Reference:
        return Reference(self.text, self.spans if self.is_extractive else ())

    def as_stated(self, gold: str | None) -> Reference:
        """Where a corpus says what its references are, it is believed."""
        if gold in OWN_WORDS:
            return Reference(self.text)
        return Reference(self.text, self.spans) if gold == "extractive" else self.reference

    @property
    def notice(self) -> Message | None:
        return self.notice_for(self.reference)

    def notice_for(self, reference: Reference) -> Message | None:
        """How it is scored goes by the reference as it is stored, whatever its words would be taken for today."""
        if not reference.is_extractive and self.is_extractive:
            return Message("This reference is stored as the writer’s own words, and is compared by words only.")
        if not reference.is_extractive:
            return Message(
                "Only %(share)s%% of this reference follows the article’s sentences, so it counts as the writer’s own "
                "words and is compared by words, not by sentences.",
                share=int(100 * self.copied),
            )
        if unmatched := sum(not line.spans for line in self.lines):
            return Message(
                "Lines that match no sentence: %(count)s. They count in the word measures only.", count=unmatched
            )
        return None


def align(document: Document, text: str) -> Alignment:
    """Match despite edits, missing stops and other spellings. A line may match many sentences, or part of one."""
    refuse_if_too_long(text)
    words, language = document.words, document.words.language
    lines = split_lines(text, language)
    if not lines:
        raise InputError("The reference has no words. Paste a summary, or click sentences in the article.")
    reference = Words(lines, language)
    line_of, line_lengths = reference.sentence_ids.tolist(), reference.sentence_lengths.tolist()
    passages = Passages(document, reference)

    @cache
    def word_spans(index: int) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(document.text, *document.sentences[index].span)]

    spans: list[dict[Span, None]] = [{} for _ in lines]
    copied = 0
    for passage in passages.find():
        first, last, size = passage[0], passage[-1], len(passage)
        index = passages.sentence_of[first.source]
        in_line = Counter(line_of[pair.copy] for pair in passage)
        filled = [n for n, count in in_line.items() if count >= _MOST_OF_LINE * line_lengths[n]]
        length, reach = int(words.sentence_lengths[index]), last.copy - first.copy + 1
        # A headline picks its words from all over a sentence, and a copied clause does not.
        is_unbroken = size >= _MOST_OF_LINE * (last.source - first.source + 1)
        if size < _MOST_OF_SENTENCE * reach:
            continue
        if size >= _MOST_OF_SENTENCE * length and (filled or size >= _SHORTEST_CLAUSE or size == length > 1):
            span = document.sentences[index].span
        elif size >= _LONG_CLAUSE or (filled and size >= _SHORTEST_CLAUSE and is_unbroken):
            offsets, base = word_spans(index), words.bounds[index]
            span = Span(offsets[first.source - base][0], offsets[last.source - base][1])
        else:
            continue
        copied += min(size, reach)
        for n, count in in_line.items():
            if n in filled or count >= min(_SHORTEST_CLAUSE, size / 2):
                spans[n][span] = None
    # A title given apart from the text is no sentence of it, but copying it is not writing anew.
    title = Words([document.title or ""], language).keys
    own = sum(len(keys) for n, keys in enumerate(terms_by_line(reference)) if not spans[n] and keys == title)
    share = min(1.0, copied / max(1, len(line_of) - own))
    strays = (_stray_figures(document, reference, n, found) for n, found in enumerate(spans))
    return Alignment(text, tuple(map(AlignedLine, lines, map(tuple, spans), strays)), share)


def _stray_figures(document: Document, reference: Words, line: int, spans: Collection[Span]) -> tuple[str, ...]:
    """Near spellings are matched, and 125 is as near to 135 as two spellings of a word."""
    first, end = reference.bounds[line : line + 2]
    first += bool(_LIST_NUMBER.match(reference.sentence_texts[line]))
    figures = [first + n for n, kind in enumerate(reference.kinds[first:end].tolist()) if kind & Kind.NUMBER]
    if not figures or not spans:
        return ()
    words = document.words
    quoted = (sentence.index for span in spans for sentence in document.sentences_touching(span))
    known = {stem for index in quoted for stem in words.stems[words.of_sentence(index)]}
    return tuple(reference.texts[place] for place in figures if reference.stems[place] not in known)
