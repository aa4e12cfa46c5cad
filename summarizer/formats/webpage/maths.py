"""A page's formulas. MathML is put on one line, and the others are told of."""

import re

from summarizer.engine.messages import Message
from summarizer.formats.figures import GAP, base, fraction, lowered, raised, root, stacked
from summarizer.formats.webpage.parsing import Element

_NO_BAR = re.compile(r"0+(?:\.0*)?[a-z%]*")
_TEX_COMMAND = re.compile(r"\\(?:[dt]?frac|sqrt|times|sum|int|displaystyle)\b|[_^]\{")
_DRAWN_FROM_TEX = re.compile(r"latex\.php|latex\.codecogs\.|/math/render/|(?:mime|math)tex\.cgi")
_FORMULA_CLASSES = {"latex", "tex", "math", "equation", "formula", "Wirisformula"}


def is_unread_formula(element: Element) -> bool:
    """One that is only TeX in a script, or a picture."""
    if element.tag == "script":
        return element.get("type", "").startswith("math/") and not _follows_its_drawing(element)
    return element.tag == "img" and bool(
        _TEX_COMMAND.search(element.get("alt", ""))
        or _DRAWN_FROM_TEX.search(element.get("src", ""))
        or _FORMULA_CLASSES.intersection(element.get("class", "").split())
    )


def unread_formula_notice() -> Message:
    return Message("A formula that is only a picture or a script was left out.")


def _follows_its_drawing(script: Element) -> bool:
    """MathJax 2 leaves the script in a page that is saved after it has run."""
    before = script.getprevious()
    return before is not None and "MathJax" in before.get("class", "") and before.find(".//math") is not None


def formula_of(element: Element) -> Element | None:
    """KaTeX, MathJax and Wikipedia draw a formula with spans or a picture, and put its MathML beside that."""
    if element.tag == "math":
        return element
    if len(element) != 2 or element.find("*[@aria-hidden='true']") is None:
        return None
    told = element.find("*/math/..")
    if told is None or len(told) > 1:
        return None
    texts = (element.text, element[0].tail, element[1].tail, told.text, told[0].tail)
    return None if any(text and text.strip() for text in texts) else told[0]


def maths_text(element: Element) -> str:
    parts = [maths_text(child) for child in element]
    first, second, third = [*parts, "", "", ""][:3]
    match element.tag:
        case "annotation" | "annotation-xml" | "mphantom":
            return ""
        case "menclose" if "strike" in element.get("notation", ""):
            return GAP
        case "mfrac" if _NO_BAR.fullmatch(element.get("linethickness", "")):
            return stacked(first, second)
        case "mfrac":
            return fraction(first, second)
        case "msup" | "mover":
            return base(first) + raised(second)
        case "msub" | "munder":
            return base(first) + lowered(second)
        case "msubsup" | "munderover":
            return base(first) + lowered(second) + raised(third)
        case "mmultiscripts":
            turn = next((n for n, child in enumerate(element) if child.tag == "mprescripts"), len(parts))
            return GAP + _scripts(parts[turn + 1 :]) + base(first) + _scripts(parts[1:turn])
        case "msqrt":
            return root("".join(parts))
        case "mroot":
            return root(first, second)
        case "mfenced":
            return element.get("open", "(") + ", ".join(parts) + element.get("close", ")")
        case "mtable":
            return "; ".join(parts)
        case "mtr":
            return ", ".join(parts)
    tails = (part + (child.tail or "").strip() for part, child in zip(parts, element, strict=True))
    return GAP + (element.text or "").strip() + "".join(tails)


def _scripts(parts: list[str]) -> str:
    """They come in pairs, the lower first."""
    return "".join(raised(part) if n % 2 else lowered(part) for n, part in enumerate(parts))
