"""The formatting that bears on a run's text: its font, and whether it is hidden, white, struck out or raised."""

import re
from functools import cache
from typing import NamedTuple

from summarizer.engine.document import Role
from summarizer.formats.word.markup import OFF, SHIFTS, Element, child_of, tag_of, value_of

WHITE = "FFFFFF"
_DEEPEST_STYLE = 20  # a broken document's styles can be based on each other in a ring
_Settings = dict[str, str]
_POSITION = re.compile(r"(-?\d{1,6}(?:\.\d+)?)(pt)?")  # in half points, unless it names its unit
_EDGES = ("outline", "shadow", "emboss", "imprint", "textOutline")  # which show white letters on white
_LEAST_SHIFT = 4  # half points; converters from PDF nudge ordinary text by less


class Format(NamedTuple):
    typeface: str
    symbol_typeface: str  # for the keys that Windows stores as private characters
    is_hidden: bool
    is_white: bool
    is_struck: bool
    shift: int  # 1 above the line, -1 below it


class Styles:
    """A run has its own settings, else its style's, its paragraph's or the document's."""

    def __init__(self, root: Element) -> None:
        self._defaults = _settings(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        self._styles = {value_of(style, "styleId"): style for style in root.iterchildren("{*}style")}
        self._default_style = ""
        for name, style in self._styles.items():
            if value_of(style, "type") == "paragraph" and value_of(style, "default") not in ("", *OFF):
                self._default_style = name
        self._inherited = cache(self._inherit)

    def format_of(self, properties: Element | None, paragraph_style: str) -> Format:
        own = _settings(properties)
        settings = self._inherited(own.get("rStyle", ""), paragraph_style or self._default_style) | own
        is_on = {name for name, value in settings.items() if value not in OFF}
        # Word marks all that is typed on an Indic keyboard as complex script, digits too, and that has its own font.
        typeface = settings.get("complex_font" if "cs" in is_on else "latin_font", "")
        shift = SHIFTS.get(settings.get("vertAlign", "")) or _shift_by_hand(settings.get("position", ""))
        is_prompt = self._name_of(own.get("rStyle", "")) == "placeholder text"
        is_hidden, is_struck = is_prompt or "vanish" in is_on, "strike" in is_on or "dstrike" in is_on
        is_white = settings.get("color", "").upper() == WHITE and is_on.isdisjoint(_EDGES)
        return Format(typeface, settings.get("symbol_font", typeface), is_hidden, is_white, is_struck, shift)

    def lineage(self, name: str) -> list[Element]:
        """A style, and those that it is based on."""
        found: list[Element] = []
        while (style := self._styles.get(name)) is not None and len(found) < _DEEPEST_STYLE:
            found.append(style)
            name = value_of(child_of(style, "basedOn"))
        return found

    def role_of(self, paragraph_style: str) -> Role | None:
        name = self._name_of(paragraph_style)
        if name == "caption":
            return Role.CAPTION
        if name.startswith("toc "):  # a line of the table of contents
            return Role.TABLE
        return Role.SUBHEADING if name.startswith(("heading", "title", "subtitle")) else None

    def _name_of(self, identifier: str) -> str:
        """Built-in styles keep their English names in the file, whatever the language of Word."""
        style = self._styles.get(identifier)
        return (identifier if style is None else value_of(child_of(style, "name"))).lower()

    def _inherit(self, run_style: str, paragraph_style: str) -> _Settings:
        return self._defaults | self._of_style(paragraph_style) | self._of_style(run_style)

    def _of_style(self, name: str) -> _Settings:
        settings: _Settings = {}
        for style in reversed(self.lineage(name)):
            settings |= _settings(child_of(style, "rPr"))
        return settings


def _shift_by_hand(position: str) -> int:
    found = _POSITION.fullmatch(position)
    steps = float(found[1]) * (2 if found[2] else 1) if found else 0
    return (steps >= _LEAST_SHIFT) - (steps <= -_LEAST_SHIFT)


def _settings(properties: Element | None) -> _Settings:
    settings = {}
    for setting in () if properties is None else properties:
        if (name := tag_of(setting)) == "rFonts":
            if latin := value_of(setting, "asciiTheme") or value_of(setting, "ascii") or value_of(setting, "hAnsi"):
                settings["latin_font"] = latin
            if beyond_ascii := value_of(setting, "hAnsi") or latin:
                settings["symbol_font"] = beyond_ascii
            if complex_script := value_of(setting, "cstheme") or value_of(setting, "cs"):
                settings["complex_font"] = complex_script
        elif name in ("rStyle", "vanish", "cs", "strike", "dstrike", "vertAlign", "position", "color", *_EDGES):
            settings[name] = value_of(setting)
    return settings
