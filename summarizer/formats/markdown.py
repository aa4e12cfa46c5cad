"""The marks of Markdown and WhatsApp. A full parser would rewrite plain text too, so only sure marks are taken."""

import re

_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(\S.*)")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,})[ \t]*")
_BOLD_LINE = re.compile(r"(\*\*?)[^*]+\1[ \t]*")
# A mark opens only at a word's start, so 2*3*4, file_name and a batter's 104* stay.
_EMPHASIS = re.compile(
    r"""(?<![^\s(\["'“‘])(\*{1,3}(?!\*)|_{1,3}(?!_))(?!\s)((?:(?!\1).){1,2000}+)(?<!\s)\1(?![A-Za-z0-9])"""
)
_LINK = re.compile(
    r"(!?)(?<!\\)\[([^\[\]\n]*)\]\((?:https?:|mailto:|[./#]|[\w-]+[./])(?:[^()\[\]\n]|\([^()\[\]\n]*\))*+\)"
)
_FRONT_MATTER = re.compile(r"\A---\n(?:[A-Za-z_-]+:.*\n(?:[ -] .*\n)*)+---\n+")
# These are marks only in a file that is known to be Markdown.
_QUOTE = re.compile(r"^(?: {0,3}> ?)+", re.MULTILINE)
_RULE = re.compile(r"^ {0,3}(?:(?:[-*_][ \t]*){3,}|```.*)(?:\n+|\Z)", re.MULTILINE)
_LITERAL = re.compile(r"\\([!-/:-@\[-`{-~])|\\(\n)|`([^`\n]+)`|<(https?://[^\s<>]+)>")
_MARKS = ("#", "*", "_", "](", "===", "---")
_STOPS = (".", "।", "॥", "|")


def remove_marks(text: str) -> str:
    if not any(mark in text for mark in _MARKS):
        return text
    lines = _FRONT_MATTER.sub("", text).split("\n")
    kept: list[str] = []
    after_heading = False
    for line in lines:
        if _UNDERLINE.fullmatch(line) and kept and kept[-1].strip():
            after_heading = True
            continue
        plain, is_heading = _read_line(line)
        if (is_heading or after_heading) and plain.strip() and kept and kept[-1].strip():
            kept.append("")
        kept.append(plain)
        after_heading = is_heading
    return "\n".join(kept)


def remove_markdown(text: str) -> str:
    text = _RULE.sub("", remove_marks(_QUOTE.sub("", text)))
    return _LITERAL.sub(r"\1\2\3\4", text)


def _read_line(line: str) -> tuple[str, bool]:
    heading = _HEADING.fullmatch(line)
    plain = re.sub(r"[ \t]#+$", "", heading[1].rstrip()) if heading else line
    plain = _LINK.sub(lambda link: "" if link[1] else link[2], plain)
    plain = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", plain))  # twice, for *_bold italics_*
    is_bold_headline = plain != line and _BOLD_LINE.fullmatch(line) and not plain.rstrip().endswith(_STOPS)
    return plain, bool(heading or is_bold_headline)
