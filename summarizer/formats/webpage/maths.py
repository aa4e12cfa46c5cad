"""MathML on one line."""

from summarizer.formats.figures import GAP, fraction, lowered, raised, root, term
from summarizer.formats.webpage.parsing import Element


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
            return term(first) + raised(second)
        case "msub" | "munder":
            return term(first) + lowered(second)
        case "msubsup" | "munderover":
            return term(first) + lowered(second) + raised(third)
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
