"""Whether white text can be seen: that is, whether anything may be painted behind it."""

from functools import cache
from itertools import islice

from summarizer.formats.word.markup import OFF, Element, tag_of, value_of
from summarizer.formats.word.styles import WHITE, Styles

_UNPAINTED = ("", "AUTO", WHITE)


class Ground:
    def __init__(self, document: Element, styles: Styles) -> None:
        self._style_paints = cache(
            lambda name: any(_is_paint(part) for style in styles.lineage(name) for part in style.iter())
        )
        # Where a picture lies is known only once the pages are laid out.
        self._is_painted_all_over = any(
            map(_is_backdrop, document.iter("{*}background", "{*}anchor", "{*}shape", "{*}rect"))
        )

    def is_painted_behind(self, run: Element) -> bool:
        return self._is_painted_all_over or any(map(self._paints, (run, *run.iterancestors())))

    def _paints(self, holder: Element) -> bool:
        """A run, a paragraph, a cell or a table. Its properties come first."""
        settings = [setting for part in islice(holder, 2) if "Pr" in tag_of(part) for setting in part]
        names = [value_of(setting) for setting in settings if tag_of(setting).endswith("Style")]
        return tag_of(holder) == "txbxContent" or any(map(_is_paint, settings)) or any(map(self._style_paints, names))


def _is_backdrop(element: Element) -> bool:
    if tag_of(element) == "background":
        return value_of(element, "color").upper() not in _UNPAINTED or len(element) > 0
    return element.get("behindDoc", "0") not in OFF or "z-index:-" in element.get("style", "")


def _is_paint(setting: Element) -> bool:
    if tag_of(setting) == "shd":
        return value_of(setting, "fill").upper() not in _UNPAINTED or value_of(setting) not in ("", "clear", "nil")
    return tag_of(setting) == "highlight" and value_of(setting) not in ("none", "white")
