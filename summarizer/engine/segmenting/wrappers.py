"""Lines that a site, a mail program or a press office puts around any story, and that are copied with it."""

import re
from collections.abc import Sequence

from summarizer.engine.document import Role
from summarizer.engine.languages import Language
from summarizer.engine.segmenting.datelines import LONGEST_CREDIT
from summarizer.engine.segmenting.sentences import ends_with_stop
from summarizer.engine.segmenting.timestamps import STAMP
from summarizer.engine.words.phrases import phrases
from summarizer.engine.words.tokens import INDIC, count_words

_CREDIT = re.compile(
    r"(?:Written|Edited|Reported|Published|Posted|Curated|Authored) [Bb]y\b|(?:From|To|Cc|Sent|Subject): "
)
_END_MARK = re.compile(r"[0०੦]{3,}\W*")
_BREADCRUMBS = re.compile(r"(?:[^>»›]{1,25} [>»›] ){2}|(?:[^/:\d]{1,20} / ){2,5}[^/]{1,20}\Z")
_ADDRESS = re.compile(rf"[^{INDIC}]{{0,20}}https?://\S++")
_SKIP_LINK = re.compile(rf"(?:Skip|End of) [{INDIC}]")  # around a box of links, for screen readers


def wrapper_role(line: str, keys: Sequence[str], language: Language) -> Role | None:
    if _is_site_credit(line, keys, language):
        return Role.DATELINE if line[0] != "(" else Role.BYLINE
    if phrases(language, "banners").match(keys):
        return Role.SUBHEADING
    if _END_MARK.fullmatch(line) or (_CREDIT.match(line) and not ends_with_stop(line, language)):
        return Role.BYLINE
    is_trail = _BREADCRUMBS.match(line) or _ADDRESS.fullmatch(line)
    if _SKIP_LINK.match(line) or (is_trail and not ends_with_stop(line, language)):
        return Role.ALSO_READ
    return None


def _is_site_credit(line: str, keys: Sequence[str], language: Language) -> bool:
    """A timestamp, a bureau's name in brackets, or one after the other."""
    stamp = STAMP.match(line)
    rest = line[stamp.end() :].strip(" |") if stamp else line
    is_bracketed = rest[:1] == "(" and ")" not in rest[:-1] and count_words(rest) <= LONGEST_CREDIT
    return not rest or (is_bracketed and phrases(language, "byline_words").end(keys))
