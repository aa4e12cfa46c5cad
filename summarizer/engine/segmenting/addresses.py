"""Web and e-mail addresses, handles and file names: the stops inside them end nothing."""

import re
from collections.abc import Iterator
from functools import cache

from summarizer.engine.languages import LATIN_WORDS, Language, get_language
from summarizer.engine.words.tokens import INDIC, LETTER

_PATH = r"""[^\s।॥<>"“”‘’]*[^\s।॥<>"“”‘’.?!…|,;:')\]]"""  # a stop at its end is the sentence's
_LATIN_PART = "[A-Za-z0-9_%+-]++"
_CANDIDATE = re.compile(r"(?<!\S)[^\s.@?:]*+[.@?:]\S+")  # an address has no space, and one of these marks inside it


def find_addresses(text: str, language: Language) -> Iterator[tuple[int, int]]:
    """The start and end of each. A finite verb is no site's name: है.इन is "is. These", with its space lost."""
    pattern = _pattern(language)
    for address in (found for word in _CANDIDATE.finditer(text) for found in pattern.finditer(text, *word.span())):
        if not (address["site"] and language.key_of(address["site"]) in language.keys("sentence_enders")):
            yield address.span()


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    latin_endings = "|".join(get_language(LATIN_WORDS).entries("address_endings"))
    # A word in the same script may follow a stop with no space, so there the ending must be a listed one.
    own_endings = "|".join(language.entries("address_endings"))
    return re.compile(
        rf"""(?<![A-Za-z0-9_%+-])
             (?: (?i:https?://|ftp://|www\.){_PATH}
               | (?:{_LATIN_PART}\.){{0,6}}(?:{_LATIN_PART})?@{_LATIN_PART}(?:\.{_LATIN_PART})*+
               | (?:{_LATIN_PART}\.){{1,6}}
                 (?: (?:{latin_endings}|{latin_endings.upper()}|Com|Org|Net)(?![A-Za-z0-9])(?:[/#]{_PATH})?
                   | [a-z]{{2,6}}/{_PATH} )
                 (?:\?[\w%-]++={_PATH})?
               | {_LATIN_PART}\?[A-Za-z_]{_LATIN_PART}={_PATH} )
           | (?<![{LETTER}])@?(?P<site>[{INDIC}]{{2,}}+)(?:\.(?:{own_endings}|{latin_endings}))+(?![A-Za-z])
           | @[{INDIC}]++(?:\.[{INDIC}]++)++""",
        re.VERBOSE,
    )
