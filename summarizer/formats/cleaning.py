"""Take out the characters that an editor cannot see."""

import re

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(
    "\xad\n?"  # a soft hyphen, and the break that it allowed
    "|\x1b\\[[0-9;]*m"  # a terminal's colour code
    "|[\x00-\x08\x0e-\x1f\x7f-\x9f\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffc\ufffe\uffff]"
)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LIGATURES = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ["ff", "fi", "fl", "ffi", "ffl", "st", "st"], strict=True))

# A joiner after an Indic letter or sign is spelling, as in Marathi वाऱ्या typed वार्‍या (wind); inside an emoji it is
# part of the picture. After a danda or anything else it is noise.
_TAKES_A_JOINER = "\u0900-\u0963\u0970-\u0dff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff\u200c\u200d"
_STRAY_JOINERS = re.compile(f"[\u200c\u200d](?<![{_TAKES_A_JOINER}].)[\u200c\u200d]*")


def unify_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\u2029", "\n\n")


def remove_invisibles(text: str) -> str:
    if text.replace("\n", "").isprintable() and not _LIGATURE.search(text):
        return text
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    text = _LIGATURE.sub(lambda ligature: _LIGATURES[ligature[0]], text)
    return _STRAY_JOINERS.sub("", mark_half_characters(text))


def mark_half_characters(text: str) -> str:
    """Half of a surrogate pair cannot be stored or written."""
    return _HALF_CHARACTER.sub("\ufffd", text)


def one_line(text: str) -> str:
    return " ".join(remove_invisibles(unify_line_ends(text)).split())


def excerpt(text: str) -> str:
    """The start of a text, fit to be quoted in a one-line message."""
    return one_line(text[:200])[:30]
