"""How an element is drawn, as far as that changes what its text says."""

import re
from collections import defaultdict
from typing import NamedTuple

from summarizer.formats.webpage.parsing import Element

_RULE = re.compile(r"([^{}]*+)([{}])")
_CLASS_SELECTOR = re.compile(r"\s*(?:span|font)?\.([\w-]+)\s*")
_BY_TAG = {
    **dict.fromkeys(("s", "strike", "del"), "text-decoration:line-through"),
    "sup": "vertical-align:super",
    "sub": "vertical-align:sub",
    "pre": "white-space:pre",
}
# The classes that CSS frameworks, icon fonts and KaTeX define, since a saved page seldom has its style sheets.
_BY_CLASS = {
    **dict.fromkeys(("line-through", "text-decoration-line-through", "strikethrough"), _BY_TAG["s"]),
    **dict.fromkeys(("align-super", "superscript", "sup"), _BY_TAG["sup"]),
    **dict.fromkeys(("align-sub", "subscript"), _BY_TAG["sub"]),
    **dict.fromkeys(("whitespace-pre-line", "whitespace-pre-wrap"), _BY_TAG["pre"]),
    **dict.fromkeys(("sr-only", "visually-hidden", "screen-reader-text", "katex-html"), "display:none"),
    **dict.fromkeys(("material-icons", "material-symbols-outlined"), "display:none"),
}
_FROM_SHEETS = ("text-decoration", "text-decoration-line", "vertical-align", "font-family")


class Look(NamedTuple):
    is_hidden: bool = False
    is_struck: bool = False
    shift: int = 0  # 1 above the line, -1 below it
    typeface: str = ""
    keeps_lines: bool = False
    is_inline: bool = False


class Looks:
    """From an element's tag, its own style, and the plain class rules in the page, which word processors write."""

    def __init__(self, page: Element) -> None:
        self._classes = defaultdict(dict, {name: _declarations(style) for name, style in _BY_CLASS.items()})
        for sheet in page.iter("style"):
            self._read_sheet(sheet.text or "")

    def of(self, element: Element) -> Look:
        style = _declarations(_BY_TAG.get(str(element.tag), ""))
        for name in element.get("class", "").split():
            style |= self._classes.get(name, {})
        style |= _declarations(element.get("style", ""))
        is_hidden = element.get("hidden") not in (None, "until-found")  # which is only folded away
        return Look(
            is_hidden=is_hidden or style.get("display") == "none" or style.get("visibility") == "hidden",
            is_struck="line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", ""),
            shift={"super": 1, "sub": -1}.get(style.get("vertical-align", ""), 0),
            typeface=style.get("font-family", element.get("face", "")).partition(",")[0].strip(" \"'"),
            keeps_lines=style.get("white-space", "").startswith("pre"),
            is_inline=style.get("display") == "inline",
        )

    def _read_sheet(self, sheet: str) -> None:
        opened: list[str] = []
        for text, brace in _RULE.findall(sheet + "}"):
            if brace == "{":
                opened.append(text.rpartition("*/")[2])
            elif opened:
                selectors = opened.pop().split(",")
                names = [plain[1] for selector in selectors if (plain := _CLASS_SELECTOR.fullmatch(selector))]
                if names and not opened:  # a rule inside @media may not apply
                    style = {key: value for key, value in _declarations(text).items() if key in _FROM_SHEETS}
                    for name in names:
                        self._classes[name] |= style


def _declarations(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.lower().split(";") if declaration)
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
