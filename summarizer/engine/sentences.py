"""Where the sentences of a paragraph end.

Every test looks a bounded distance around one stop, so the cost is in step with the length.
"""

import re
from collections.abc import Iterator

from summarizer.engine.document import Span
from summarizer.engine.languages import Kind, Language
from summarizer.engine.phrases import keys_of, phrases
from summarizer.engine.tokens import LETTER, WORD

DANDAS = "।॥|৷"
STOPS = DANDAS + "?!.…"
QUOTES = "\"'“”‘’«»"
CLOSERS = "\"'”’»)]*"
_NEAR = 80

_STOP = re.compile(
    rf"""[{STOPS}](?:[ ]?[{DANDAS}?!]|[.…]|[ ]\.(?!\d)
                   |[”»)\]]
                   |["'’*]++(?![{LETTER}])     # a mark that touches the next word opens it
                   |[ ][”’](?![{LETTER}]))*+""",
    re.VERBOSE,
)
_WORD_BEFORE = re.compile(rf"(?<![{LETTER}\u200c\u200d])[{LETTER}\u200c\u200d]++\Z")
_NEXT_WORD = re.compile(rf"[^{LETTER}]{{0,8}}+([{LETTER}\u200c\u200d]{{1,40}}+)(\.?)")
_CLAUSE = re.compile(rf"[^{STOPS}\"“”:]{{1,{_NEAR}}}+(?:[{STOPS}]|\Z)")
_SPACE = re.compile(r"[\s\u200b\ufeff]*")
_ONE_SYLLABLE = re.compile(r"[^\W\d](?:[\u094D\u09CD\u0A4D\u0ACD\u0C4D\u0CCD][^\W\d])?[^\w]*")
_LONGEST_ATTRIBUTION = 6


def split_sentences(text: str, language: Language) -> Iterator[Span]:
    """Spans that cover every word of a paragraph. Marks with no word stay with a neighbour."""
    paragraph = _Paragraph(text, language)
    start = 0
    for stop in _STOP.finditer(text):
        end = stop.end()
        following = _NEXT_WORD.match(text, end) or WORD.search(text, end, end + _NEAR)
        if following and paragraph.ends_sentence(start, stop):
            end += paragraph.closing_quote_length(start, end)
            yield Span(start, end)
            start = _skip_space(text, end)
    yield Span(start, len(text))


def ends_with_stop(line: str, language: Language) -> bool:
    """Whether a line closes as a sentence does, and not with an abbreviation such as ਡਾ. (Dr)."""
    line = line[-_NEAR:].rstrip(CLOSERS + " ")
    if not line or line[-1] not in STOPS:
        return False
    key = _Paragraph(line, language).key_before(len(line) - 1)
    return line[-1] != "." or key in language.keys("sentence_enders") or key not in language.keys("abbreviations")


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


class _Paragraph:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.enders, self.abbreviations = language.keys("sentence_enders"), language.keys("abbreviations")

    def word_before(self, position: int) -> str:
        tail = self.text[max(0, position - 30) : position].rstrip(" ").rpartition(" ")[2]
        word = _WORD_BEFORE.search(tail)
        return word[0] if word else ""

    def key_before(self, position: int) -> str:
        word = self.word_before(position)
        return word and self.language.word(word).key

    def word_after(self, position: int) -> tuple[str, bool]:
        """The next word, and whether a full stop follows it."""
        word = _NEXT_WORD.match(self.text, position)
        return (word[1], bool(word[2])) if word else ("", False)

    def closing_quote_length(self, start: int, end: int) -> int:
        """A straight quote after a stop closes this sentence only if the sentence opened one."""
        after = self.text[end : end + 3]
        length = 1 if after[:1] == '"' else 2 if after == ' " ' else 0
        return length if length and self.text.count('"', start, end) % 2 else 0

    def ends_sentence(self, start: int, stop: re.Match[str]) -> bool:
        text, marks, end = self.text, stop[0], stop.end()
        if not WORD.search(text, max(start, stop.start() - _NEAR), stop.start()):
            return False
        if text[end : end + 2].lstrip()[:1] in (",", ";") or self._in_brackets(start, stop):
            return False
        is_quoted = marks[-1] in QUOTES
        if (is_quoted or marks[0] in "?!") and self._attribution_follows(end, is_quoted, marks[0] in "?!"):
            return False
        if marks.strip(".… " + CLOSERS):
            return True
        if "…" in marks or marks.count(".") > 2:
            return is_quoted or self.key_before(stop.start()) in self.enders
        return is_quoted or self._full_stop_ends(start, stop)

    def _in_brackets(self, start: int, stop: re.Match[str]) -> bool:
        opening = self.text.rfind("(", max(start, stop.start() - _NEAR), stop.start())
        if opening <= start:
            return False
        return self.text.find(")", opening, stop.end() + _NEAR // 2) > stop.start()

    def _attribution_follows(self, end: int, is_quoted: bool, is_question: bool) -> bool:
        """As in: "When?" a farmer asked."""
        word, _ = self.word_after(end)
        if word[:1].islower() or (word and self.language.word(word).key in self.language.keys("quote_continuers")):
            return True
        clause = _CLAUSE.match(self.text, end) if is_quoted else None
        keys = keys_of(clause[0], self.language) if clause else []
        longest = 2 * _LONGEST_ATTRIBUTION if is_question else _LONGEST_ATTRIBUTION
        if not 0 < len(keys) <= longest:
            return False
        spoken = [end for _, end in phrases(self.language, "speech_verbs").find(keys)]
        is_denied = not self.language.keys("negations").isdisjoint(keys)
        return bool(spoken) and spoken[-1] >= len(keys) - 1 and not is_denied

    def _full_stop_ends(self, start: int, stop: re.Match[str]) -> bool:
        position, end = stop.span()
        word, (following, following_has_dot) = self.word_before(position), self.word_after(end)
        is_spaced = self.text[end].isspace()
        if not word:
            return is_spaced
        if not following:
            return True
        key, next_key = self.language.word(word).key, self.language.word(following).key
        opens_sentence = not WORD.search(self.text, max(start, position - _NEAR), position - len(word))
        if key[-1].isdecimal():
            is_date_or_decimal = next_key[0].isdecimal() or next_key in self.language.keys("months")
            return is_spaced and not opens_sentence and not is_date_or_decimal
        if key in self.enders:
            is_initial = key in self.abbreviations and (
                opens_sentence
                or self._follows_initial(position - len(word))
                or (following_has_dot and next_key in self.abbreviations - self.language.keys("titles"))
            )
            return not is_initial
        if key in self.abbreviations or _ONE_SYLLABLE.fullmatch(key):
            # "…in the U.S. The talks…": a capital on a function word starts a sentence.
            starts_anew = following.istitle() and len(following) > 1 and self.language.word(following).kinds & Kind.STOP
            return bool(is_spaced and starts_anew and key not in self.language.keys("titles"))
        if word.isascii() and following.isascii():  # example.com, or a sentence that goes on in lower case
            return not following[0].islower() and (is_spaced or (following.istitle() and word.islower()))
        if following_has_dot and len(key) <= 3 and len(next_key) <= 3 and not is_spaced:
            return False
        return is_spaced or (len(key) > 3 and self.text[position - 1] != " ")

    def _follows_initial(self, word_start: int) -> bool:
        before = self.text[max(0, word_start - 30) : word_start].rstrip()
        return (
            before.endswith(".")
            and self.key_before(word_start - (self.text[word_start - 1] != ".") - 1) in self.abbreviations
        )
