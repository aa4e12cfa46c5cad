"""From a page's tree to its blocks. All the text is taken, and nothing inside a sentence parts it."""

import re
from collections import defaultdict
from itertools import count, islice, pairwise

from summarizer.engine.screening.checks import refuse_if_too_long
from summarizer.formats import figures
from summarizer.formats.figures import GAP
from summarizer.formats.webpage.blocks import HEADINGS, Block, Box
from summarizer.formats.webpage.labels import Label, is_tooltip, label_of, template_names
from summarizer.formats.webpage.lines import TITLE, Line, Manner
from summarizer.formats.webpage.looks import Look, look_of
from summarizer.formats.webpage.maths import formula_of, is_unread_formula, maths_text, unread_formula_notice
from summarizer.formats.webpage.parsing import Element
from summarizer.formats.webpage.sheets import Sheets
from summarizer.formats.webpage.wording import Wording, has_full_stop, has_stop, tells_time_of_day

# Boxes that a writer makes within a story, and boxes that a template wraps things in.
_WRITTEN = {*HEADINGS, "p", "blockquote", "ul", "ol", "li", "dl", "dt", "dd", "pre", "center", "hr", "address"}
_WRAPPERS = {
    *("html", "head", "body", "div", "section", "article", "main", "header", "footer", "nav", "aside", "form"),
    *("table", "thead", "tbody", "tfoot", "tr", "td", "th", "caption", "figure", "figcaption", "details", "summary"),
    *("fieldset", "legend", "dialog", "hgroup", "menu", "noscript", "marquee"),
}
_BOXES = _WRITTEN | _WRAPPERS
_PICTURES = {"img", "amp-img", "amp-youtube", "amp-iframe", "amp-video", "lite-youtube", "iframe", "video", "audio"}
_CONTROLS = {"button", "input", "select", "textarea"}
_DRAWINGS = {"svg", "canvas", "object"}
_NO_TEXT = {*_DRAWINGS, "script", "style", "template", "title", "rt", "rp", "datalist", "noframes"}
_POST_ADDRESS = re.compile(
    r"//(?:\w+\.)?(?:(?:twitter|x|instagram|facebook|threads|bsky)\.\w+/(?:[^/]+/){0,2}(?:status|posts?|p|reel)/|t\.co/)"
)
_LONGEST_POST = 3  # blocks, unless it is marked as a quotation
_NAME = 4  # words: the most that a name has
_LONGEST_CELL, _LONGEST_POWER = 200, 100  # characters
_FEW = 12  # elements


def read_blocks(page: Element, stated: Wording) -> list[Block]:
    blocks = _Walk(page, stated).blocks
    _demote_headings_in_a_row(blocks)
    refuse_if_too_long(" ".join(block.text for block in blocks))
    return blocks


class _Walk:
    def __init__(self, page: Element, stated: Wording) -> None:
        self.blocks: list[Block] = []
        self._sheets, self._stated = Sheets(page), stated
        self._paths: dict[object, int] = defaultdict(count(1).__next__)
        self._box, self._line = Box(""), Line()
        self._last_picture: str | None = None  # its alternative text, until other text follows
        self._visit(page, Manner())
        self._box.end = len(self.blocks)

    def _visit(self, element: Element, manner: Manner) -> None:
        tag, look = str(element.tag), look_of(element, self._sheets.style_of(element))
        manner = _inherit(manner, element, look)
        if is_unread_formula(element):
            self._box.left_out |= {unread_formula_notice()}
            self._write(GAP, manner)
        elif tag in _NO_TEXT:
            self._write(GAP * (tag in _DRAWINGS), manner)
        elif look.is_struck:
            if element.text_content().strip():
                self._box.left_out |= {figures.struck_out_notice()}
            self._write(figures.in_place_of(element.text_content()), manner)
        elif tag in ("i", "span") and not element.text and not len(element) and (look.icon or tag == "i"):
            self._write(look.icon or GAP * ("class" in element.attrib), manner)
        elif tag == "br":
            self._break_line(manner)
        elif tag not in _BOXES and (formula := formula_of(element)) is not None:
            self._write(maths_text(formula) + GAP, manner)
        elif tag in _PICTURES or (look.has_backdrop and not len(element) and not (element.text or "").strip()):
            self._picture(element, manner)
        elif tag in _CONTROLS and not (tag == "button" and self._is_name_in_sentence(element)):
            self._box.has_control |= element.get("type") != "hidden"
            self._part_figures(GAP, manner)
        elif self._is_box(element, look, label := label_of(element)):
            resumed = self._open(element, Label.HIDDEN if look.is_hidden else label)
            self._box.is_centred = look.is_centred
            self._visit_inside(element, manner)
            self._close(element, resumed)
        elif self._is_unseen(element, look):
            self._part_figures(figures.in_place_of(_short_text(element)), manner)
        elif look.shift:
            self._shift(element, look.shift, manner)
        else:
            self._visit_inside(element, manner)

    def _visit_inside(self, element: Element, manner: Manner) -> None:
        self._write_source(element.text, manner)
        for child in element:
            self._visit(child, manner)
            self._write_source(child.tail, manner)

    def _is_box(self, element: Element, look: Look, label: Label | None) -> bool:
        if element.tag in _BOXES:
            has_link = element.tag == "div" and element.find("a") is not None
            return not (look.display == "inline" or (has_link and self._is_name_in_sentence(element)))
        if look.display == "block" or _is_component(element):
            return True
        if element.tag == "time" and not self._line.end and (self._is_in_title or (element.tail or " ")[0].isalnum()):
            return True  # a live update's, which the site's style sheet sets above it
        if self._line.is_mid_sentence and not (label == Label.CAPTION and self._last_picture is not None):
            return False
        if (label or look.is_hidden) and any(child.tag in _BOXES for child in element):
            return True
        if label and not look.is_hidden and self._stands_apart(element, label):
            return True
        return element.tag == "a" and self._is_title_between_sentences(element)

    @property
    def _is_in_title(self) -> bool:
        return self._box.tag in HEADINGS

    def _stands_apart(self, span: Element, label: Label) -> bool:
        """Its name may also only be that of a word or a sentence that is highlighted."""
        if label == Label.CAPTION and self._last_picture is not None:
            return True
        return self._ends_its_box(span) and not (label == Label.DECK and self._line.end)

    def _is_unseen(self, element: Element, look: Look) -> bool:
        if look.is_hidden:  # unless it is the rest of a sentence, behind "Read more"
            text = _short_text(element)
            is_rest = self._line.is_mid_sentence and has_stop(text) and len(text.split()) > _NAME
            return not (is_rest or self._stated.holds(text))
        if self._sheets.folds_away(element) and 0 < len(_short_text(element).split()) <= _NAME:
            return True  # a script may unfold more than that
        if self._is_in_title and not self._line.end and _is_ornament(element):
            return True
        if element.text in ("...", "…") and not element.tail and element.getnext() is not None:
            return True  # which stands for that rest
        parent = element.getparent()
        is_inside_word = parent is not None and parent.tag not in _BOXES and bool((parent.text or "").strip())
        return is_inside_word and is_tooltip(element)

    def _is_name_in_sentence(self, element: Element) -> bool:
        is_within = self._line.is_mid_sentence and bool((element.tail or "").strip())
        return is_within and 0 < len(_short_text(element).split()) <= _NAME

    def _ends_its_box(self, element: Element) -> bool:
        parent, following = element.getparent(), element.getnext()
        is_last = not (element.tail or "").strip() and (following is None or following.tag in (*_BOXES, "br"))
        return is_last and parent is not None and parent.tag in _BOXES

    def _is_title_between_sentences(self, link: Element) -> bool:
        """A link to another story, which only the site's style sheet sets on a line of its own."""
        title, tail = _short_text(link), link.tail or ""
        if len(title.split()) < TITLE:
            return False
        if not tail.strip():
            return bool(self._line.end) and self._ends_its_box(link)
        is_unstated = self._stated.holds(tail) and not self._stated.holds(title, share=0.3)
        is_run_into = tail[0] not in " \n\t,.।;:-–—’”)" and len(title.split()) > TITLE + 1
        return is_unstated or is_run_into or link.find(".//img") is not None

    def _open(self, element: Element, label: Label | None) -> Line | None:
        """Gives back the line that the box interrupts, such as an advertisement does, if it is to go on afterwards."""
        line, outer, tag = self._line, self._box, str(element.tag)
        resumed = line if line.is_unfinished and tag not in _WRITTEN and (element.tail or "").strip() else None
        if not resumed:
            self._end_line()
        self._line = Line()
        names = template_names(element)
        is_written = tag in _WRITTEN and not (names and tag in ("ul", "ol", "li") and element.find("div") is not None)
        path = outer.path if is_written else self._paths[outer.path, tag, names]
        is_plain = is_written or (tag == "div" and not names)
        named_path = outer.named_path if is_plain else self._paths[-outer.named_path, tag, names, "named"]
        self._box = Box(tag, outer, label, path, named_path, names, start=len(self.blocks))
        return resumed

    def _close(self, element: Element, resumed: Line | None) -> None:
        box, following = self._box, element.getnext()
        # A <div> ends the <p> that it stands in, even in mid-sentence, and the rest of the text follows it bare.
        is_cut = box.tag == "p" and following is not None and following.tag == "div" and (following.tail or "").strip()
        if is_cut and self._line.is_unfinished and not element.tail:
            resumed = self._line
        else:
            self._end_line()
        if box.tag == "tr":
            self._join_cells(box, len(element))
        box.end = len(self.blocks)
        if box and _is_post(box, self.blocks[box.end - 1]):
            box.label = Label.EMBED
        if len(box) == 1 and not box.label and self._sheets.folds_away(element):
            box.label = Label.HIDDEN  # more than that may be the story, which a script is to show
        if len(box) == 1 and len(element) > 1 and box.tag not in HEADINGS and _has_only_cells(element):
            self.blocks[-1].is_cells = True
        self._box = outer = box.parent if box.parent is not None else box
        outer.has_picture |= box.has_picture
        outer.has_linked_picture |= box.has_linked_picture
        outer.has_control |= box.has_control
        outer.has_time |= box.has_time
        if not box:
            outer.left_out |= box.left_out
        self._line = resumed or Line()

    def _join_cells(self, row: Box, cells: int) -> None:
        """A row of data is one line. A row that lays out the page has whole stories in its cells."""
        if not 1 < len(self.blocks) - row.start <= 2 * cells:
            return
        blocks = self.blocks[row.start :]
        if cells > 1 and all(len(block.text) < _LONGEST_CELL and not block.is_heading for block in blocks):
            text, unlinked = "\t".join(block.text for block in blocks), " ".join(block.unlinked for block in blocks)
            self.blocks[row.start :] = [Block(text, row, row.start, unlinked, is_cells=True)]

    def _picture(self, element: Element, manner: Manner) -> None:
        sign = element.get("alt", "")
        if self._line.end and 0 < len(sign) <= 2 and not sign.isalnum():  # an emoji, or a sign drawn as a picture
            self._write(sign, manner)
        else:
            self._write(GAP, manner)
            self._box.has_picture, self._last_picture = True, sign
            self._box.has_linked_picture |= manner.address is not None

    def _shift(self, element: Element, shift: int, manner: Manner) -> None:
        line, start, before = self._line, len(self._line.pieces), self._line.shifted
        self._visit_inside(element, manner)
        pieces = line.pieces[start : start + _FEW + 1]
        is_short = len(pieces) <= _FEW and sum(len(text) for text, _ in pieces) < _LONGEST_POWER
        if is_short and start and self._line is line:
            text, line.pieces[start:] = "".join(text for text, _ in pieces), []
            is_note_mark = any("#" in (own.address or "") for _, own in pieces) or text.strip().startswith("[")
            if is_note_mark:
                line.pieces.append((GAP, manner))
                return
            if before[:2] == (start, shift):  # an editor may cut one power into several spans
                text, line.pieces[start - 1 :] = before[2] + text, []
            line.pieces.append((figures.shifted(text, shift), manner))
            line.shifted = (len(line.pieces), shift, text)

    def _part_figures(self, gap: str, manner: Manner) -> None:
        if gap and self._line.end[-1:].isdigit():
            self._write(gap, manner)

    def _write_source(self, text: str | None, manner: Manner) -> None:
        if text and figures.is_symbol_font(manner.typeface):
            text = figures.from_symbol_font(text, manner.typeface)
        for n, line in enumerate(text.split("\n") if text and manner.keeps_lines else [text]):
            if n:
                self._break_line(manner)
            if line:
                self._write(line, manner)

    def _write(self, text: str, manner: Manner) -> None:
        if text.replace(GAP, "").strip():
            if not self._line.end:
                self._line.picture = self._last_picture
            self._last_picture = None
        self._line.write(text, manner)

    def _break_line(self, manner: Manner) -> None:
        if manner.is_heading and not has_stop(self._line.end):
            self._write(" ", manner)
        else:
            self._line = Line(continues_paragraph=self._end_line())

    def _end_line(self) -> bool:
        """Whether it had any text."""
        for line in self._line.parted_at_links():
            if block := line.as_block(self._box, len(self.blocks)):
                self._box.has_time |= block.is_stamp and tells_time_of_day(block.text)
                self.blocks.append(block)
        return bool(self._line.end)


def _inherit(manner: Manner, element: Element, look: Look) -> Manner:
    tag = element.tag
    return Manner(
        address=element.get("href", manner.address) if tag == "a" else manner.address,
        is_bold=manner.is_bold if look.is_bold is None else look.is_bold,
        is_slanted=manner.is_slanted or tag in ("i", "em", "small", "cite"),
        is_heading=tag in HEADINGS or (manner.is_heading and tag != "p"),
        keeps_lines=manner.keeps_lines or look.keeps_lines,
        typeface=look.typeface or manner.typeface,
    )


def _demote_headings_in_a_row(blocks: list[Block]) -> None:
    """Sentences that follow one another are paragraphs, whatever their size."""
    sentences = {block for block in blocks if block.is_heading and block.box.tag != "h1" and has_full_stop(block.text)}
    for first, second in pairwise(blocks):
        if first in sentences and second in sentences:
            first.is_heading = second.is_heading = False


def _is_post(box: Box, last: Block) -> bool:
    """An embedded post ends with its writer's name, or a link to itself."""
    is_signed = last.is_post or any(map(_POST_ADDRESS.search, last.addresses[-1:]))
    is_card = (
        box.tag == "div"
        and 1 < len(box) <= _LONGEST_POST
        and box in (last.box, last.box.parent)
        and last.box.tag != "blockquote"
        and not has_stop(last.text)
    )
    return is_signed and (box.tag == "blockquote" or is_card)


def _is_component(element: Element) -> bool:
    """A site's own tag, such as <app-paragraph>, that is not part of a sentence."""
    if "-" not in str(element.tag) or (element.tail or "").strip() or (parent := element.getparent()) is None:
        return False
    if any(child.tag in _BOXES or "-" in str(child.tag) for child in element):
        return True
    text = _short_text(element)
    return (
        parent.tag not in _WRITTEN and not (parent.text or "").strip() and len(text.split()) > _NAME and has_stop(text)
    )


def _is_ornament(element: Element) -> bool:
    """Before a heading's words: a badge such as "LIVE" that is not read aloud, or a comma that is only read aloud."""
    text = _short_text(element).strip()
    return text == "," or (element.get("aria-hidden") == "true" and len(text.split()) == 1)


def _has_only_cells(element: Element) -> bool:
    """<span>Pune</span><span>31°</span>"""
    texts = [element.text, *(child.tail for child in element)]
    return not any(text and text.strip() for text in texts) and sum(bool(child.text) for child in element) > 1


def _short_text(element: Element) -> str:
    """Empty for a large element, so that asking at every level of a nest stays cheap."""
    return element.text_content() if len(list(islice(element.iter(), _FEW + 1))) <= _FEW else ""
