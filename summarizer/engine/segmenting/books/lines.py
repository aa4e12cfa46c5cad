"""A text's paragraphs, and the signs that tell a heading, a credit or a citation from prose."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from summarizer.engine.document import Role
from summarizer.engine.languages import LATIN_WORDS, Kind, Language, get_language
from summarizer.engine.segmenting.segments import Segment
from summarizer.engine.segmenting.sentences import QUOTES, ends_with_stop
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import keys_of, phrases

_LONGEST_HEADING, _LONGEST_LABEL, _LONGEST_CREDIT, _LONGEST_CITATION = 14, 5, 20, 45  # words
_NUMBER = re.compile(r"[#*\s]*(?:\(?\d{1,2}(?:\.\d{1,2})*[.)]?|[IVX]{1,4}[.)])\s")
_PAGE_NUMBER = re.compile(r"(?:\.{3}|…|\t)[\s.…]*\d{1,4}$")
_YEAR = r"[^\W\D]{4}"
# Author (2017) Title; Author, Title, 2017.; or an address.
_CITATION = re.compile(rf"\({_YEAR}[a-z]?\)|[,.]\s{_YEAR}(?:[.।,]|$)|https?://|www\.")
_IMPRINT = re.compile(r"©|\bISBN\b|\w@\w+\.\w")


class Line:
    """A paragraph."""

    def __init__(self, sentences: range, text: str, role: Role, words: Words) -> None:
        self.sentences, self.text, self.role, self.language = sentences, text, role, words.language
        self.keys = words.keys[words.bounds[sentences.start] : words.bounds[sentences.stop]]
        self.size = len(self.keys)

    @cached_property
    def is_numbered(self) -> bool:
        """As in "2.1 Wells" or "Chapter Two"."""
        return bool(_NUMBER.match(self.text)) or self.is_chapter

    @cached_property
    def is_chapter(self) -> bool:
        if self.size < 2 or not self._listed_at("chapter_words", self.keys):
            return False
        return self.size == 2 or bool(self.language.word(self.keys[1]).kinds & Kind.NUMBER) or ":" in self.text[:25]

    def is_label(self, list_name: str) -> bool:
        """Whether, but for a number, it is an entry of the list."""
        if self.size > _LONGEST_LABEL:
            return False
        keys = self.keys[1:] if _NUMBER.match(self.text) else self.keys
        return bool(keys) and self.text[0] not in QUOTES and self._listed_at(list_name, keys) == len(keys)

    @cached_property
    def may_head(self) -> bool:
        if self.role in (Role.HEADLINE, Role.SUBHEADING):
            return not _PAGE_NUMBER.search(self.text) and not self.is_credit and not self.is_citation
        if self.role != Role.BODY or self.size > _LONGEST_HEADING or not self.is_numbered:
            return self.is_label("report_headings")
        is_closed = ends_with_stop(self.text, self.language) and self.text[-1] != "?"
        return not is_closed and not _PAGE_NUMBER.search(self.text) and not self.is_citation

    @cached_property
    def is_prose(self) -> bool:
        if self.role != Role.BODY or self.may_head or self.is_credit or self.is_citation:
            return False
        return self.size > _LONGEST_CITATION or ends_with_stop(self.text, self.language)

    @cached_property
    def is_credit(self) -> bool:
        """As in "Translation: A. Kaur"."""
        if self.size > _LONGEST_CREDIT or self.text[0] in QUOTES:
            return False
        label, *named = re.split(r":|\s[-–—]\s|(?<= by)\s", self.text, maxsplit=1)
        keys = keys_of(label, self.language) if named else []
        is_label = len(keys) <= 3 and any(self._listed_at("credit_labels", keys[n:]) for n in range(len(keys)))
        return is_label or bool(_IMPRINT.search(self.text))

    @cached_property
    def is_citation(self) -> bool:
        if self.size > _LONGEST_CITATION or not _CITATION.search(self.text):
            return False
        return self.keys[-1] not in self.language.keys("sentence_enders")

    @cached_property
    def is_imprint(self) -> bool:
        lists = (phrases(language, "imprint_phrases") for language in self._languages)
        return "©" in self.text or any(listed.occur_in(self.keys) for listed in lists)

    @property
    def _languages(self) -> tuple[Language, Language]:
        """Books in every language label their parts in English too."""
        return self.language, get_language(LATIN_WORDS)

    def _listed_at(self, list_name: str, keys: Sequence[str]) -> int:
        return max(phrases(language, list_name).length_at(keys) for language in self._languages)


def lines_of(text: str, segments: Sequence[Segment], words: Words, marked: Mapping[int, Role]) -> list[Line]:
    lines, first = [], 0
    for _, group in groupby(segments, lambda segment: segment[2]):
        starts, ends, _, roles = zip(*group, strict=True)
        sentences = range(first, first + len(starts))
        lines.append(Line(sentences, text[starts[0] : ends[-1]], marked.get(first, roles[0]), words))
        first = sentences.stop
    return lines
