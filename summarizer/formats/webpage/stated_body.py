"""The body that a page states in JSON-LD, for when it shows only part of its story, or none."""

import html
import re

from summarizer.engine.messages import InputError
from summarizer.formats.webpage.parsing import parse
from summarizer.formats.webpage.walking import read_blocks
from summarizer.formats.webpage.wording import Wording, has_full_stop

_TAG = re.compile(r"</?(?:p|br|div|a|b|i|em|strong|span|h\d|li|su[bp]|s|del)\b[^<>]*>", re.IGNORECASE)
_ESCAPED_BREAK = re.compile(r"\\[rnt]")  # left by escaping twice
_SHORTCODE = re.compile(r"\[(caption|embed|video)\b[^\[\]]*+\][^\[]*+\[/\1\]|\[\w+ \w+=[^\[\]]*+\]")  # WordPress's
_RUN_TOGETHER = re.compile(r"(?<=[।?!])(?=[^\W\d])")
_SENTENCE = re.compile(r".+?(?:[।?!|]+|(?<!\d)\.+|\.(?!\d)|$)[\"'”’)]*\s*", re.MULTILINE)
_LEAST_MISSING = 2  # sentences; a single one is likelier the site's slogan
_SHORTEST = 5  # words


def plain_body(stated: str) -> str:
    text = html.unescape(html.unescape(stated)) if not _TAG.search(stated) else stated
    text = _SHORTCODE.sub("\n", _ESCAPED_BREAK.sub("\n", text))
    source = text if _TAG.search(text) else f"<pre>{html.escape(text)}</pre>"
    try:
        blocks = read_blocks(parse(source), Wording(""))
    except InputError:
        return ""
    return "\n\n".join(_RUN_TOGETHER.sub(" ", block.text) for block in blocks if not (block.is_link or block.is_post))


def unshown_rest(stated: str, shown: str) -> str:
    """What the stated body has after the last of its sentences that the page shows."""
    wording = Wording(shown)
    sentences = list(_SENTENCE.finditer(stated))
    start = max((sentence.end() for sentence in sentences if wording.holds(sentence[0], share=0.85)), default=0)
    missing = [s for s in sentences if s.start() >= start and has_full_stop(s[0]) and len(s[0].split()) >= _SHORTEST]
    return stated[start : missing[-1].end()].strip() if len(missing) >= _LEAST_MISSING else ""
