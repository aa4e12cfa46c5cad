"""Forms and fields: an unfilled one shows a prompt, and some old ones hold a figure that is not stored as text."""

import re
from dataclasses import dataclass, field

from summarizer.formats.cleaning import one_line
from summarizer.formats.figures import FIRST_SYMBOL_KEY, close_gaps, fraction, from_symbol_font, is_symbol_font
from summarizer.formats.word.markup import OFF, Element, tag_of, value_of

_SYMBOL = re.compile(r'\s*SYMBOL\s+(?:0x([\da-f]{1,4})|(\d{1,5}))\b(?:.*?\\f\s*("[^"]*"|\w+))?', re.IGNORECASE)
_FRACTION = re.compile(r"\s*EQ\s+([^\\]*)\\f\s*\(([^\\,;]*)[,;]([^\\,;]*)\)\s*", re.IGNORECASE)
_EQUATION = re.compile(r"\s*EQ\s", re.IGNORECASE)


@dataclass
class _Field:
    instruction: list[Element] = field(default_factory=list)
    result: list[Element] = field(default_factory=list)
    is_at_result: bool = False


def remove_prompts(body: Element) -> None:
    """Such as “Click or tap here to enter text.”"""
    for mark in body.findall(".//{*}sdtPr/{*}showingPlcHdr"):
        if value_of(mark) not in OFF and (control := next(mark.iterancestors("{*}sdt"), None)) is not None:
            control.clear()
            control.append(run := control.makeelement("r"))
            run.append(control.makeelement("oMath"))  # which parts the figures on its two sides


def write_out_fields(body: Element) -> None:
    """Turn the instruction of each field that Word draws afresh into the text that it draws."""
    fields: list[_Field] = []  # those that are open
    for part in list(body.iter("{*}fldChar", "{*}instrText", "{*}fldSimple", "{*}t")):
        kind = value_of(part, "fldCharType")
        if tag_of(part) == "fldSimple" and not len(part):
            run = part.makeelement("r")
            run.append(text := part.makeelement("instrText"))
            part.append(run)
            _write_out(text, value_of(part, "instr"))
        elif kind == "begin":
            fields.append(_Field())
            _write_out_choice(part)
        elif not fields:
            continue
        elif kind == "separate":
            fields[-1].is_at_result = True
        elif kind == "end":
            _close(fields.pop(), fields[-1] if fields else None)
        else:
            (fields[-1].instruction if tag_of(part) == "instrText" else fields[-1].result).append(part)


def _close(closed: _Field, outer: _Field | None) -> None:
    if outer and not outer.is_at_result:  # it is only an argument, such as the condition of an IF
        for text in closed.result:
            text.text = ""
    elif closed.instruction and not any((text.text or "").strip() for text in closed.result):
        _write_out(closed.instruction[0], "".join(piece.text or "" for piece in closed.instruction))


def _write_out(place: Element, instruction: str) -> None:
    if symbol := _SYMBOL.match(instruction):
        code = (int(symbol[1], 16) if symbol[1] else int(symbol[2])) % FIRST_SYMBOL_KEY
        letter = bytes([code]).decode("cp1252", "replace") if code < 256 else chr(code)
        typeface = (symbol[3] or "").strip('"')
        _write(place, from_symbol_font(chr(code), typeface) if is_symbol_font(typeface) else letter)
    elif parts := _FRACTION.fullmatch(instruction):
        _write(place, parts[1] + fraction(parts[2], parts[3]), tag="oMath")
    elif _EQUATION.match(instruction):
        place.tag = "object"  # as the old equation editor's are, which cannot be read either


def _write_out_choice(start: Element) -> None:
    if (menu := start.find("{*}ffData/{*}ddList")) is not None:
        entries = {str(n): value_of(entry) for n, entry in enumerate(menu.iterchildren("{*}listEntry"))}
        chosen = value_of(menu.find("{*}result")) or value_of(menu.find("{*}default")) or "0"
        _write(start, entries.get(chosen, ""))
    elif (box := start.find("{*}ffData/{*}checkBox")) is not None:
        marks = [*box.iterchildren("{*}checked"), *box.iterchildren("{*}default")]
        _write(start, "☒" if marks and value_of(marks[0]) not in OFF else "☐")


def _write(place: Element, text: str, tag: str = "t") -> None:
    place.tag, place.text = tag, one_line(close_gaps(text))
