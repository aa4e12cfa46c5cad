"""The style that an element is given: by its tag, by the page's own style sheets, and by itself."""

import re
from collections import defaultdict, deque
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from summarizer.formats.webpage.parsing import Element

Style = dict[str, str]

_RULE = re.compile(r"([^{}]*+)([{}])")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_ALWAYS = re.compile(r"@(?:layer|supports(?! not))\b.*|@media (?:only )?(?:screen|all)", re.DOTALL)
_PLAIN_SELECTOR = re.compile(r"[\w\s.#>\[\]-]{1,200}")
_NAME = re.compile(r"[.#\[]?[\w-]+")  # Vue and Angular add an attribute's name to every selector
_STRUCK, _RAISED, _LOWERED = "text-decoration:line-through", "vertical-align:super", "vertical-align:sub"
_BY_NAME = {
    **dict.fromkeys(("s", "strike", "del"), _STRUCK),
    "sup": _RAISED,
    "sub": _LOWERED,
    "pre": "white-space:pre",
    # The classes that CSS frameworks, icon fonts and KaTeX define, since a saved page seldom has its style sheets.
    **dict.fromkeys((".line-through", ".text-decoration-line-through", ".strikethrough"), _STRUCK),
    **dict.fromkeys((".align-super", ".superscript", ".sup"), _RAISED),
    **dict.fromkeys((".align-sub", ".subscript"), _LOWERED),
    **dict.fromkeys((".whitespace-pre-line", ".whitespace-pre-wrap"), "white-space:pre"),
    **dict.fromkeys((".sr-only", ".visually-hidden", ".screen-reader-text", ".katex-html"), "display:none"),
    **dict.fromkeys((".material-icons", ".material-symbols-outlined"), "display:none"),
    **dict.fromkeys((".text-center", ".has-text-align-center"), "text-align:center"),
    **dict.fromkeys((".fa-inr", ".fa-rupee", ".fa-rupee-sign", ".fa-indian-rupee-sign"), "content:₹"),
}
_HIDDEN = {".hidden", ".d-none"}
_ON_SOME_SCREENS = re.compile(r"\.(?:\w+:|d-\w+-|visible-)")  # md:block, d-md-block
_FROM_SHEETS = ("text-decoration", "text-decoration-line", "vertical-align", "font-variant-position", "font-family")
_HIDING = {"display": "none", "visibility": "hidden"}
_MOST_RULES = 8  # for one name, so that a page cannot make matching slow
_DEEPEST = 8  # blocks such as @layer, for the same reason


class _Rule(NamedTuple):
    rank: tuple[int, ...]  # its specificity, then its place
    own: set[str]  # the names that the element must have
    around: set[str]  # and those around it, in any order
    style: Style


_Rules = dict[str, deque[_Rule]]  # by a name that the element must have


class Sheets:
    """Selectors of tags, classes, ids and attributes' names are matched. The more specific holds, else the later."""

    def __init__(self, page: Element) -> None:
        self._rules: _Rules = defaultdict(lambda: deque(maxlen=_MOST_RULES))
        # Kept apart, since there are so many of them and a script may undo any.
        self._display_rules: _Rules = defaultdict(lambda: deque(maxlen=_MOST_RULES))
        self._names_within: Callable[[Element | None], frozenset[str]] = lru_cache(1000)(self._gather_names)
        self._places = count()
        for sheet in page.iter("style"):
            if sheet.get("media") != "print":
                self._read(_COMMENT.sub("", sheet.text or ""))

    def style_of(self, element: Element) -> Style:
        names = _names_of(element)
        style: Style = {}
        for name in names:
            style |= _declarations(_BY_NAME.get(name, ""))
        style |= self._matched(self._rules, element, names)
        if not _HIDDEN.isdisjoint(names) and not any(map(_ON_SOME_SCREENS.match, names)):
            style["display"] = "none"
        return style | _declarations(element.get("style", ""))

    def folds_away(self, element: Element) -> bool:
        """Whether the sheets hide it on a screen of any width."""
        style = self._matched(self._display_rules, element, _names_of(element))
        return bool(style) and hides(style | _declarations(element.get("style", "")))

    def _matched(self, rules: _Rules, element: Element, names: list[str]) -> Style:
        style: Style = {}
        for rule in sorted(rule for name in set(names) for rule in rules.get(name, ())):
            style |= rule.style if rule.own.issubset(names) and self._is_inside(element, rule.around) else {}
        return style

    def _is_inside(self, element: Element, names: set[str]) -> bool:
        return not names or names <= self._names_within(element.getparent())

    def _gather_names(self, element: Element | None) -> frozenset[str]:
        """Its own, and those of the elements around it."""
        return frozenset() if element is None else self._names_within(element.getparent()).union(_names_of(element))

    def _read(self, sheet: str) -> None:
        opened: list[str] = []
        for text, brace in _RULE.findall(sheet + "}"):
            if brace == "{":
                opened.append(text.rpartition(";")[2].strip())
            elif opened:
                selectors = opened.pop().split(",")
                if len(opened) < _DEEPEST:
                    self._read_rule(selectors, _declarations(text), opened)

    def _read_rule(self, selectors: list[str], style: Style, conditions: list[str]) -> None:
        is_always = all(map(_ALWAYS.fullmatch, conditions))
        if is_always:
            self._add(self._rules, selectors, _telling(style))
        if is_always or not (hides(style) or any("print" in condition for condition in conditions)):
            self._add(self._display_rules, selectors, {key: style[key] for key in _HIDING if key in style})

    def _add(self, rules: _Rules, selectors: list[str], style: Style) -> None:
        for selector in filter(_PLAIN_SELECTOR.fullmatch, selectors if style else ()):
            steps = [names for step in reversed(re.split(r"[\s>]+", selector)) if (names := _NAME.findall(step))]
            # Not for a bare tag: sheets reset <sup> to the baseline, and then raise it by other means.
            if steps and (keys := [name for name in steps[0] if name[0] in ".#"]):
                kinds = [name[0] for step in steps for name in step]
                rank = (kinds.count("#"), kinds.count(".") + kinds.count("["), len(kinds), next(self._places))
                rules[keys[-1]].append(_Rule(rank, set(steps[0]), set().union(*steps[1:]), style))


def hides(style: Style) -> bool:
    return any(style.get(key) == value for key, value in _HIDING.items())


def _names_of(element: Element) -> list[str]:
    classes = ("." + name for name in element.get("class", "").split())
    return [str(element.tag), *classes, "#" + element.get("id", ""), *(f"[{name}" for name in element.attrib)]


def _telling(style: Style) -> Style:
    """The part of a sheet's rule that can change what the text says."""
    is_nudged = style.get("position") == "relative" and not style.keys().isdisjoint(("top", "bottom"))
    keys = (*_FROM_SHEETS, "position", "top", "bottom") if is_nudged else _FROM_SHEETS
    return {key: value for key, value in style.items() if key in keys}


def _declarations(style: str) -> Style:
    pairs = (declaration.partition(":") for declaration in style.lower().split(";") if declaration)
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
