"""PDF files. `extraction` finds the lines, `layout` puts them in order, and `paragraphs` joins them.

A page that is a scan, or whose letters cannot be recovered, is read by OCR.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any

from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.damage import find_damage
from summarizer.formats import ocr
from summarizer.formats.cleaning import excerpt
from summarizer.formats.copy import Copy
from summarizer.formats.drawn_order import in_spoken_order
from summarizer.formats.figures import from_symbol_font, struck_out_notice
from summarizer.formats.fonts.runs import Run, convert_runs, find_unconvertible, on_one_line
from summarizer.formats.pdf import child
from summarizer.formats.pdf.layout import lines_in_order
from summarizer.formats.pdf.lines import Line, Page
from summarizer.formats.pdf.paragraphs import join_lines
from summarizer.formats.text import make_copy

_KEYS = re.compile("[ -~\uf020-\uf0ff]+")
_SCANNER_STAMP = 40  # characters: a scanner's app stamps its name on the page
_SIGNATURE_STAMP = 300  # and a signature is stamped over a scan that fills the page


def read_pdf(data: bytes, font: str | None = None, for_correction: bool = False) -> Copy:
    """OCR is used only `for_correction`, since what it reads cannot be summarised unseen."""
    pdf = _Pdf(child.extract(data), font)
    copy, pages = pdf.copy({}), range(len(pdf.texts))
    pictures = list(filter(pdf.is_picture, pages))
    is_scan = bool(pictures) and all(len(text) < _SCANNER_STAMP for text in pdf.texts)
    garbled = list(filter(pdf.is_garbled, pages)) if copy.damaged else []
    wanted = sorted({*pictures, *garbled}) if copy.text else list(pages)  # letters may be drawings too
    uses_ocr = bool(wanted) and for_correction and ocr.is_installed()
    if uses_ocr and is_scan:
        ocr.refuse_if_too_many(len(wanted))

    if uses_ocr and ocr.is_within_limit(len(wanted)):
        reader = ocr.Reader()
        found = {index: reader.read(next(ocr.pictures_in(child.draw(data, index)))) for index in wanted}
        # A short page with a large photograph has been read already.
        found = {i: text for i, text in found.items() if len(text) > (0 if i in garbled else 2 * len(pdf.texts[i]))}
        if found:
            copy, pictures, is_scan = pdf.copy(found), [index for index in pictures if index not in found], False
        elif is_scan:
            raise reader.nothing_read()
    if is_scan:
        raise InputError(
            "The PDF is a scan: it holds pictures, not text. %(advice)s", advice=ocr.advice(for_correction)
        )
    if not copy.text:
        raise InputError("The PDF holds no text: it is blank, or its letters are drawings. Ask for the Word file.")
    advice = [ocr.advice(for_correction)] if wanted and not uses_ocr else []
    return replace(copy, notices=(*copy.notices, *ocr.unread_pages([index + 1 for index in pictures]), *advice))


class _Pdf:
    def __init__(self, extracted: dict[str, Any], font: str | None) -> None:
        self._pages, self._font = extracted["pages"], font
        self._is_in_drawn_order: bool = extracted["is_in_drawn_order"]
        # One shape stands for other letters in other syllables, so shaped text needs its true letters beside it.
        self._has_true_letters = any(page["has_span"] for page in self._pages)
        self._converted_from: Counter[str] = Counter()
        self._lines, self._left_out = lines_in_order(self._laid_out(self._converted))
        self.texts = [" ".join(line.text for line in lines) for lines in self._lines]

    def is_picture(self, index: int) -> bool:
        share = self._pages[index]["pictured"]
        return bool(share) and len(self.texts[index]) < (_SIGNATURE_STAMP if share > 0.5 else _SCANNER_STAMP)

    def is_garbled(self, index: int) -> bool:
        """A slip or two are sooner corrected than a page of OCR."""
        damage = find_damage(self.texts[index])
        return bool(self._fault_in_fonts([index]) or (damage and damage.needs_correction))

    def copy(self, by_ocr: dict[int, str]) -> Copy:
        text = original = _joined(self._lines, by_ocr)
        named = self._converted_from.most_common(1)[0][0] if self._converted_from else None
        if named:
            original = _joined(lines_in_order(self._laid_out(self._as_typed))[0], by_ocr)
        # Letters from the font's own tables are what the page shows, so a sign out of place is its typist's slip.
        strict = not (self._is_in_drawn_order or named) or "\ufffd" in text
        copy = make_copy(
            text, original=original, font=None if named else self._font, converted_from=named, strict=strict
        )
        kept = [index for index in range(len(self._pages)) if index not in by_ocr]
        faults = [fault for fault in (ocr.NOTICE if by_ocr else None, self._fault_in_fonts(kept)) if fault]
        notices = [*faults, *copy.notices]
        if any(self._pages[index]["is_invisible"] for index in kept):
            notices.append(Message("The PDF is a scan with text from an earlier OCR. Check every name and number."))
        if any(self._pages[index]["is_struck"] for index in kept):
            notices.append(struck_out_notice())
        if self._left_out:
            start = excerpt(self._left_out[0].text)
            notices.append(Message("“%(start)s” was taken for a page’s header or footer, and left out.", start=start))
        return replace(copy, notices=tuple(notices), damaged=copy.damaged or bool(faults))

    def _fault_in_fonts(self, pages: list[int]) -> Message | None:
        if not self._has_true_letters and any(self._pages[index]["has_ligature"] for index in pages):
            return Message("The PDF holds the shapes of its letters, but not their spelling. Correct the text.")
        cells = (cell for index in pages for row in self._pages[index]["rows"] for cell in row)
        return None if self._font else find_unconvertible(Run(*run) for cell in cells for run in cell[0])

    def _laid_out(self, spell: Callable[[list[Run]], str]) -> list[Page]:
        def lines(row: list[Any]) -> list[Line]:
            spelled = (Line(spell(on_one_line([_as_drawn(Run(*run)) for run in runs])), *place) for runs, *place in row)
            return [line for line in spelled if line.text.strip()]

        return [Page(list(filter(None, map(lines, page["rows"]))), *page["extent"]) for page in self._pages]

    def _as_typed(self, runs: list[Run]) -> str:
        text = "".join(run.text for run in runs)
        return in_spoken_order(text) if self._is_in_drawn_order else text

    def _converted(self, runs: list[Run]) -> str:
        stretches = list(convert_runs(runs, self._font))
        self._converted_from.update(stretch.font for stretch in stretches if stretch.font)
        return self._as_typed([Run(stretch.text) for stretch in stretches])


def _as_drawn(run: Run) -> Run:
    """A PDF may state a symbol font's keys, or the letters that they draw."""
    if not run.typeface.lower().startswith(("symbol", "rupee")):
        return run
    return run._replace(text=_KEYS.sub(lambda keys: from_symbol_font(keys[0], run.typeface), run.text))


def _joined(pages: list[list[Line]], by_ocr: dict[int, str]) -> str:
    parts: list[str] = []
    for is_by_ocr, indexes in groupby(range(len(pages)), key=by_ocr.__contains__):
        if is_by_ocr:
            parts += [by_ocr[index] for index in indexes]
        else:
            parts.append(join_lines([line for index in indexes for line in pages[index]]))
    return "\n\n".join(filter(None, parts))
