"""An equation on one line: 1/3, x², √(a+b)."""

from summarizer.formats.figures import GAP, base, fraction, in_place_of, lowered, raised, root, shifted, stacked
from summarizer.formats.word.markup import OFF, SHIFTS, Element, child_of, symbol_text, tag_of, value_of

_STRIKES = ("strike", "dstrike", "strikeH", "strikeBLTR", "strikeTLBR")  # of a run, and of a box


def has_struck_part(equation: Element) -> bool:
    return any(_is_set(part, *_STRIKES) for part in equation.iter("{*}r", "{*}borderBox"))


def equation_text(element: Element) -> str:
    def part(name: str) -> str:
        child = child_of(element, name)
        return "" if child is None else equation_text(child)

    def setting(name: str, default: str) -> str:
        found = element.find(f"{{*}}{tag_of(element)}Pr/{{*}}{name}")
        return default if found is None else value_of(found)

    def joined(separator: str, name: str) -> str:
        return separator.join(map(equation_text, element.iterchildren("{*}" + name)))

    match tag_of(element):
        case "t":
            return element.text or ""
        case "r" | "borderBox" if _is_set(element, *_STRIKES, "vanish"):
            return in_place_of("".join(element.itertext()))
        case "r":
            shift = SHIFTS.get(value_of(element.find("{*}rPr/{*}vertAlign")), 0)
            return shifted("".join(map(equation_text, element)), shift)
        case "sym":
            return symbol_text(element)
        case "f" if setting("type", "bar") == "noBar":
            return stacked(part("num"), part("den"))
        case "f":
            return fraction(part("num"), part("den"))
        case "sSup" | "sSub" | "sSubSup":
            return base(part("e")) + lowered(part("sub")) + _power(part("sup"))
        case "sPre":
            return f" {lowered(part('sub'))}{raised(part('sup'))}{part('e')}"
        case "rad":
            return root(part("e"), part("deg"))
        case "d":
            return setting("begChr", "(") + joined(setting("sepChr", "|"), "e") + setting("endChr", ")")
        case "nary":
            return f"{setting('chr', '∫')}{lowered(part('sub'))}{_power(part('sup'))} {part('e')}"
        case "func":
            return f"{part('fName')} {part('e')}"
        case "limLow" | "limUpp":
            return f"{part('e')} ({part('lim')})"
        case "acc":
            return part("e") + setting("chr", "\u0302")
        case "bar":  # over the digits of a recurring decimal
            return "".join(letter + "\u0305" for letter in part("e"))
        case "phant" if setting("show", "on") in OFF:
            return GAP
        case "m":
            return joined("; ", "mr")
        case "mr":
            return joined(", ", "e")
        case "eqArr":
            return joined("; ", "e")
        case "oMathPara":
            return joined("; ", "oMath")
    return "".join(map(equation_text, element))


def _power(text: str) -> str:
    return raised(text.replace(" ", ""))


def _is_set(element: Element, *names: str) -> bool:
    settings = (setting for child in element if tag_of(child).endswith("Pr") for setting in child)
    return any(tag_of(setting) in names and value_of(setting) not in OFF for setting in settings)
