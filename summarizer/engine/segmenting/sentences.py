"""Where the sentences of a paragraph end.

Every test looks a bounded distance around one stop, so the cost is in step with the length.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from summarizer.engine.languages import LATIN_WORDS, Kind, Language, get_language
from summarizer.engine.segmenting.addresses import find_addresses
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.engine.words.tokens import INDIC, LETTER, LETTER_DANDA, has_word

DANDAS = "।॥|৷"
STOPS = DANDAS + "?!.…"
QUOTES = "\"'“”‘’«»"
CLOSERS = "\"'”’»)]*"
_NEAR = 80

_STOP = re.compile(
    rf"""[{STOPS}lI]                          # a pattern that opens with one set is sought much faster
          (?<=[{STOPS}]|{LETTER_DANDA}|I(?<=[{INDIC}][ ]I)(?!\S))
          (?:[ ]?[{DANDAS}?!]|[.…]|[ ]\.(?!\d)
                   |[”»)\]]
                   |["'’*_]++(?![{LETTER}])    # a mark that touches the next word opens it
                   |[ ][”’](?![{LETTER}]))*+""",
    re.VERBOSE,
)
_PLAIN_STOP = re.compile(rf"[.।] [{INDIC}]")
_BAR_BEFORE_INDIC = re.compile(rf"\|\s*+[{QUOTES}\d ]{{0,8}}[{INDIC}]")
_ENDS_IN_LETTER_DANDA = re.compile(rf"(?:{LETTER_DANDA}|(?<=[{INDIC}] )I)\Z")
_WORD_BEFORE = re.compile(rf"(?<![{LETTER}\u200c\u200d])[{LETTER}\u200c\u200d]++\Z")
_NEXT_WORD = re.compile(rf"[^{LETTER}]{{0,8}}+([{LETTER}\u200c\u200d]{{1,40}}+)(\.?)")
_CLAUSE = re.compile(rf"[^{STOPS}\"“”:]{{1,{_NEAR}}}+(?:[{STOPS}]|\Z)")
_SPACE = re.compile(r"[\s\u200b-\u200d\ufeff]*")
_ONE_SYLLABLE = re.compile(r"[^\W\d](?:[\u094D\u09CD\u0A4D\u0ACD\u0C4D\u0CCD][^\W\d])?[^\w]*")
# ਸੀ. ਐੱਸ.ਪੀ. (was. S.P.): an acronym whose own dots have no space is set apart by one.
_TIGHT_ACRONYM = re.compile(rf"\s[{LETTER}]{{1,4}}\.[{LETTER}]{{1,4}}\.")
_SECTION_NUMBER = re.compile(r"(?<![\d.])\d{1,3}(?:\.\d{1,3})+\Z")
_LONGEST_ATTRIBUTION = 6
_LONGEST_SHORT_FORM = 5  # characters


def split_sentences(text: str, language: Language) -> Iterator[tuple[int, int]]:
    """The start and end of each, which cover every word of a paragraph. Marks with no word stay with a neighbour."""
    paragraph = _Paragraph(text, language)
    start = 0
    for stop in _STOP.finditer(text):
        end = stop.end()
        if paragraph.ends_plainly(stop):
            yield start, end
            start = end + 1
        elif has_word(text, end, end + _NEAR) and paragraph.ends_sentence(start, stop):
            end += paragraph.closing_quote_length(start, end)
            yield start, end
            start = _skip_space(text, end)
    yield start, len(text)


def ends_with_stop(line: str, language: Language) -> bool:
    """Whether a line closes as a sentence does, and not with an abbreviation such as ਡਾ. (Dr)."""
    if line.endswith("।"):
        return True
    if line[-2:-1] in STOPS:  # scraped copy parts its paragraphs with commas
        line = line.removesuffix(",")
    line = line[-_NEAR:].rstrip(CLOSERS + " ")
    if not line or line[-1] not in STOPS:
        return bool(_ENDS_IN_LETTER_DANDA.search(line, max(0, len(line) - 1))) and not _is_numeral(
            line, len(line) - 1, language
        )
    if line[-1] != ".":
        return True
    key = _key_before(line, len(line) - 1, language)
    return key in language.keys("sentence_enders") or key not in language.keys("abbreviations")


def _is_numeral(text: str, position: int, language: Language) -> bool:
    """ਭਾਗ I (part I), and not ਹਨ I (are.)."""
    is_spaced_i = text[position - 1 : position + 1] == " I"
    return is_spaced_i and _key_before(text, position, language) not in language.keys("sentence_enders")


def _word_before(text: str, position: int) -> str:
    word = _WORD_BEFORE.search(text[max(0, position - 30) : position].rstrip(" ").rpartition(" ")[2])
    return word[0] if word else ""


def _key_before(text: str, position: int, language: Language) -> str:
    word = _word_before(text, position)
    return word and language.key_of(word)


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _is_capitalised(word: str) -> bool:
    return word.istitle() and len(word) > 1


class _Paragraph:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.enders, self.abbreviations = language.keys("sentence_enders"), language.keys("abbreviations")

    def word_after(self, position: int) -> tuple[str, bool]:
        """The next word, and whether a full stop follows it."""
        word = _NEXT_WORD.match(self.text, position)
        return (word[1], bool(word[2])) if word else ("", False)

    def closing_quote_length(self, start: int, end: int) -> int:
        """A straight quote after a stop closes this sentence only if the sentence opened one."""
        after = self.text[end : end + 3]
        length = 1 if after[:1] == '"' else 2 if after == ' " ' else 0
        return length if length and self.text.count('"', start, end) % 2 else 0

    def ends_plainly(self, stop: re.Match[str]) -> bool:
        """Most sentences do, and need no other test: a finite verb, one stop, a space and a word."""
        position = stop.start()
        if not _PLAIN_STOP.match(self.text, position):
            return False
        before = self.text[max(0, position - _NEAR) : position]
        word = before.rpartition(" ")[2]
        return word in self.enders and word not in self.abbreviations and "(" not in before

    def ends_sentence(self, start: int, stop: re.Match[str]) -> bool:
        text, marks, end = self.text, stop[0], stop.end()
        if not has_word(text, max(start, stop.start() - _NEAR), stop.start()):
            return False
        if not text[end].isspace() and stop.start() in self._within_addresses:
            return False
        if text[end : end + 2].lstrip()[:1] in (",", ";") or self._in_brackets(start, stop):
            return False
        is_quoted = marks[-1] in QUOTES
        if (is_quoted or marks[0] in "?!") and self._attribution_follows(end, is_quoted, marks[0] in "?!"):
            return False
        if marks.strip(".… " + CLOSERS):
            return len(marks) > 1 or marks in "?!" or self._danda_ends(start, stop)
        if is_quoted:
            return True
        if "…" in marks or marks.count(".") >= (2 if self.language.settings.get("two_dots_pause") else 3):
            return self._ellipsis_ends(stop)
        return self._full_stop_ends(start, stop)

    def _danda_ends(self, start: int, stop: re.Match[str]) -> bool:
        """Some keyboards give a danda for every dot, and some papers close a dateline or an English tag with one."""
        text, language, position = self.text, self.language, stop.start()
        if (text[position - 1].isdecimal() and text[stop.end()].isdecimal()) or _is_numeral(text, position, language):
            return False
        key = _key_before(text, position, language)
        if key in self.enders:
            return True
        opening = text[:position].strip() if start == 0 and position < _NEAR else ""
        is_tag = opening.isascii() and opening[:1].isalpha() and bool(_BAR_BEFORE_INDIC.match(text, position))
        is_dateline = language.key(opening) in language.keys("places")
        return not (is_tag or is_dateline) and not (key in self.abbreviations and key in language.keys("titles"))

    def _ellipsis_ends(self, stop: re.Match[str]) -> bool:
        """Dots are a pause, unless a finite verb stands before them or a capital after."""
        key, (following, _) = _key_before(self.text, stop.start(), self.language), self.word_after(stop.end())
        if following.isascii() and key.isascii() and following.isalpha():
            return _is_capitalised(following)
        if following and self.language.key_of(following) in self.language.keys("quote_continuers"):
            return False
        return key in self.enders or key.endswith(tuple(self.language.keys("final_endings")))

    def _in_brackets(self, start: int, stop: re.Match[str]) -> bool:
        opening = self.text.rfind("(", max(start, stop.start() - _NEAR), stop.start())
        if opening <= start:
            return False
        return self.text.find(")", opening, stop.end() + _NEAR // 2) > stop.start()

    def _attribution_follows(self, end: int, is_quoted: bool, is_question: bool) -> bool:
        """As in: "When?" a farmer asked."""
        word, _ = self.word_after(end)
        if word[:1].islower() or (word and self.language.key_of(word) in self.language.keys("quote_continuers")):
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
        word, is_spaced = _word_before(self.text, position), self.text[end].isspace()
        if not word:
            return is_spaced
        key = self.language.key_of(word)
        if key in self.enders and key not in self.abbreviations:
            return True
        following, following_has_dot = self.word_after(end)
        if not following:
            return True
        next_key = self.language.key_of(following)
        opens_sentence = not has_word(self.text, max(start, position - _NEAR), position - len(word))
        if key[-1].isdecimal():
            is_date_or_decimal = next_key[0].isdecimal() or next_key in self.language.keys("months")
            goes_on = is_date_or_decimal or self._follows_section_number(position, following)
            return is_spaced and not (opens_sentence or goes_on or self._numbers_item(key, position))
        if next_key in self.language.keys("clinging_words") and key not in self.enders:
            return False
        if key in self.language.keys("title_prefixes") and (
            next_key in self.language.keys("titles") or next_key in self.language.keys("nouns")
        ):
            return False
        if next_key[0].isdecimal() and key in self.language.keys("number_labels"):  # No. 5
            return False
        if self._is_short_form(key):
            return self._short_form_ends(stop, word, opens_sentence)
        if word.isascii() and following.isascii():  # example.com, or a sentence that goes on in lower case
            return not following[0].islower() and (is_spaced or (following.istitle() and word.islower()))
        if following_has_dot and len(key) <= 3 and len(next_key) <= 3 and not is_spaced:
            return False
        if len(key) <= _LONGEST_SHORT_FORM and self._prefers_danda and not self.language.word(word).kinds:
            return False
        return is_spaced or (len(key) > 3 and self.text[position - 1] != " ")

    def _follows_section_number(self, position: int, following: str) -> bool:
        """नियम १२.४. प्रमाणे (under rule 12.4). Only English, whose verb is not last, often ends on a decimal."""
        language, before = self.language, self.text[max(0, position - _NEAR) : position]
        key = language.key_of(following)
        if following[0].islower() or key in language.keys("clinging_words") or key in language.keys("postpositions"):
            return True
        number = _SECTION_NUMBER.search(before)
        if not number:
            return False
        opening = before[: number.start()].rstrip()
        return not opening or opening[-1] in STOPS + ":" or not following.isascii()

    def _numbers_item(self, number: str, position: int) -> bool:
        """1. Ram, 2. Sham: the number before or after it stands close by, with a full stop too."""
        near = self.language.key(self.text[max(0, position - _NEAR) : position + _NEAR])
        return (
            number.isdecimal() and len(number) < 3 and any(f" {int(number) + step}. " in f" {near}" for step in (-1, 1))
        )

    def _short_form_ends(self, stop: re.Match[str], word: str, opens_sentence: bool) -> bool:
        """After an abbreviation or a lone syllable, which may also be a word: ਸੀ is both "was" and the initial C."""
        language, (following, following_has_dot) = self.language, self.word_after(stop.end())
        short, after = language.word(word), language.word(following)
        is_listed, titles = short.key in self.abbreviations, language.keys("titles")
        among_initials = (
            opens_sentence
            or self._follows_initial(stop.start() - len(word))
            or (
                following_has_dot
                and self._is_short_form(after.key)
                and after.key not in titles
                and not _TIGHT_ACRONYM.match(self.text, stop.end())
            )
        )
        if short.key in self.enders:
            return not among_initials
        if short.key in titles or not self.text[stop.end()].isspace():
            return False
        if word.isascii() and following.isascii():  # "…in the U.S. The talks…"
            return _is_capitalised(following) and bool(after.kinds & Kind.STOP)
        if among_initials or after.kinds & Kind.NUMBER:
            return False
        # A function word before the stop and a pronoun after it are a sign each. A listed form needs both.
        signs = bool(short.kinds & Kind.STOP) + (after.key in language.keys("leaning_pronouns"))
        return signs >= (2 if is_listed else 1)

    def _is_short_form(self, key: str) -> bool:
        if key.isascii() and key in get_language(LATIN_WORDS).keys("abbreviations"):
            return True
        return key in self.abbreviations or (key not in self.enders and bool(_ONE_SYLLABLE.fullmatch(key)))

    def _follows_initial(self, word_start: int) -> bool:
        before = self.text[max(0, word_start - 30) : word_start]
        dot = word_start - len(before) + len(before.rstrip()) - 1
        return before.rstrip().endswith(".") and self._is_short_form(_key_before(self.text, dot, self.language))

    @cached_property
    def _within_addresses(self) -> set[int]:
        return {position for span in find_addresses(self.text, self.language) for position in range(*span)}

    @cached_property
    def _prefers_danda(self) -> bool:
        """Where dandas end the sentences, a full stop after a short word marks an abbreviation, listed or not."""
        return self.text.count("।") > self.text.count(". ")
