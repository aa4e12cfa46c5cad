"""MathML on one line."""

from summarizer.formats.figures import GAP, base, fraction, lowered, raised, root
from summarizer.formats.webpage.parsing import Element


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
        case "mfrac":
            return fraction(first, second)
        case "msup" | "mover":
            return base(first) + raised(second)
        case "msub" | "munder":
            return base(first) + lowered(second)
        case "msubsup" | "munderover":
            return base(first) + lowered(second) + raised(third)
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
