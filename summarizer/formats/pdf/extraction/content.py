"""The operators that draw a page. pdfminer is overruled where it is slow or departs from the standard."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import dict_value, resolve1, stream_value
from pdfminer.psparser import LIT, PSLiteral, literal_name
from pdfminer.utils import choplist, decode_text

_TOKEN = re.compile(rb"<<|>>|<[^<>]*>|\([^()]*\)|/?[^\s\0/<>\[\]()]+|[\[\]]")
# Operands, then their operator. It is optional so that a match never fails, and no stretch is searched twice.
_OPERATION = re.compile(
    rb"(?:[^A-Za-z/<(]++|/[^\s\0/<>\[\]()]*+|<<|<[^<>]*+>|\([^()]*+\)|true|false|null)*+[A-Za-z*]*+"
)
_ESCAPES_AND_COMMENTS = b"\\%#'\""
_NESTED_STRING, _INLINE_PICTURE = re.compile(rb"\([^()]*+\("), re.compile(rb"BI[\s/]")
_LANGUAGE_MARK = re.compile("\x1b[^\x1b]{1,4}\x1b")
# The operators that bear on text, by their number of operands. Paths may strike it out, and white may hide it.
_TEXT_OPERATORS = {
    name: count
    for count, names in {
        0: b"q Q BT T* EMC h n S s f f* B B* b b* sc scn",
        1: b"Tc Tw Tz TL Ts Tr Tj TJ BMC Do g cs sh",
        2: b"Tf Td TD BDC m l",
        3: b"rg",
        4: b"re v y k",
        6: b"cm Tm c",
    }.items()
    for name in names.split()
}


class Interpreter(PDFPageInterpreter):
    def execute(self, streams: Sequence[object]) -> None:
        """Indic pages have several operators a syllable, and pdfminer spends most of its time splitting them up.

        Plain content, which is what Chromium and LibreOffice write, is split by one pattern instead.
        """
        content = content_of(streams)
        if not _is_plain(content):
            return super().execute(streams)
        for method, operands in filter(None, map(_call, _OPERATION.findall(content))):
            method(self, *operands)
        return None

    def do_BDC(self, tag: Any, props: Any) -> None:
        """The properties may be the name of one of the page's resources."""
        if isinstance(props, PSLiteral):
            props = resolve1(dict_value(dict_value(self.resources).get("Properties", {})).get(literal_name(props)))
        super().do_BDC(tag, props)

    def do__w(self, aw: Any, ac: Any, s: Any) -> None:
        """The " operator begins a new line."""
        self.do_T_a()
        super().do__w(aw, ac, s)

    def do_scn(self) -> None:
        """What such a colour looks like depends on its colour space, so it is never taken for white."""
        self.graphicstate.ncolor, self.argstack = 0, []

    def do_cs(self, name: Any) -> None:
        self.do_scn()

    def do_sh(self, name: Any) -> None:
        """A shading may fill the page."""
        self.device.paint_path(self.graphicstate, False, True, False, [])

    def do_Do(self, xobjid_arg: Any) -> None:
        """A form's scale and place end with the form, and it may lie on a layer."""
        layer = stream_value(self.xobjmap.get(literal_name(xobjid_arg))).get("OC")
        self.device.begin_tag(LIT("OC"), layer)
        super().do_Do(xobjid_arg)
        self.device.end_tag()
        self.device.set_ctm(self.ctm)


def content_of(streams: Sequence[object]) -> bytes:
    return b"\n".join(stream_value(stream).get_data() for stream in streams)


@lru_cache(50_000)
def text_of(string: bytes) -> str:
    """A text string, such as /ActualText. pdfminer knows neither PDF 2.0's UTF-8 nor the marks of a language."""
    text = string.decode("utf-8-sig", "replace") if string.startswith(b"\xef\xbb\xbf") else decode_text(string)
    return _LANGUAGE_MARK.sub("", text)


def hex_string(token: bytes) -> bytes:
    digits = b"".join(token[1:-1].split()).decode()
    return bytes.fromhex(digits + "0" * (len(digits) % 2))


def _is_plain(content: bytes) -> bool:
    has_marks = any(mark in content for mark in _ESCAPES_AND_COMMENTS)
    return not (has_marks or _NESTED_STRING.search(content) or _INLINE_PICTURE.search(content))


@lru_cache(50_000)
def _call(operation: bytes) -> tuple[Callable[..., None], list[Any]] | None:
    *tokens, operator = _TOKEN.findall(operation) or [b""]
    if operator not in _TEXT_OPERATORS:
        return None
    stacks: list[list[Any]] = [[]]  # the operands, then each array or dictionary that is open
    for token in tokens:
        if token in (b"[", b"<<"):
            stacks.append([])
        elif token in (b"]", b">>") and len(stacks) > 1:
            items = stacks.pop()
            stacks[-1].append(items if token == b"]" else {literal_name(key): v for key, v in choplist(2, items)})
        else:
            stacks[-1].append(_operand(token))
    if (spare := len(stacks[0]) - _TEXT_OPERATORS[operator]) < 0:
        return None
    return getattr(Interpreter, "do_" + operator.decode().replace("*", "_a")), stacks[0][spare:]


@lru_cache(50_000)
def _operand(token: bytes) -> object:
    match token[:1]:
        case b"/":
            return LIT(token[1:].decode("latin-1"))
        case b"(":
            return token[1:-1]
        case b"<":
            return hex_string(token)
    try:
        return float(token)
    except ValueError:
        return None
