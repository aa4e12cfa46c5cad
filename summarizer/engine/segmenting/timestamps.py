"""The dates and times that a site prints on its pages."""

import re

from summarizer.engine.words.tokens import INDIC

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
DAY = rf"""(?:[A-Z][a-z]{{2,8}},\s)?
    (?:\d{{4}}-\d\d-\d\d | \d\d?[./-]\d\d?[./-]\d{{4}} | (?:{_MONTH}\s\d\d?|\d\d?,?\s{_MONTH}),?\s\d{{4}})"""
_TIME = r"[\s,|T-]{1,3}(?:at\s)?\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm]\b)?"
_ZONE = r"\s\(?(?:IST|GMT|UTC)\b\)?"
_UPDATED = (
    r"(?:(?:Last|First)\s)?(?:Updated|Published|Posted|Modified|UPDATED|PUBLISHED)(?:\s(?i:on|at|date))?\s?[:-]?\s*"
)
# A bare date and time may be the news, so it takes a label, or the seconds that only a machine prints.
STAMP = re.compile(
    rf"(?:{_UPDATED}{DAY}(?:{_TIME}|(?<=\d)(?=\s*[|{INDIC}]))|{DAY}[\sT]\d\d:\d\d:\d\d)(?:{_ZONE})?", re.VERBOSE
)
