"""The formatting that bears on a run's text: its font, and whether it is hidden."""

from functools import cache

from summarizer.formats.word.markup import OFF, Element, child_of, tag_of, value_of

_DEEPEST_STYLE = 20  # a broken document's styles can be based on each other in a ring
_Settings = dict[str, str]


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

    def typeface(self, properties: Element | None, paragraph_style: str) -> str | None:
        """None for a hidden run."""
        own = _settings(properties)
        settings = self._inherited(own.get("rStyle", ""), paragraph_style or self._default_style) | own
        if settings.get("vanish", "off") not in OFF:
            return None
        # Word marks all that is typed on an Indic keyboard as complex script, digits too, and that has its own font.
        return settings.get("latin_font" if settings.get("cs", "off") in OFF else "complex_font", "")

    def _inherit(self, run_style: str, paragraph_style: str) -> _Settings:
        return self._defaults | self._of_style(paragraph_style) | self._of_style(run_style)

    def _of_style(self, name: str, depth: int = 0) -> _Settings:
        if (style := self._styles.get(name)) is None or depth == _DEEPEST_STYLE:
            return {}
        return self._of_style(value_of(child_of(style, "basedOn")), depth + 1) | _settings(child_of(style, "rPr"))


def _settings(properties: Element | None) -> _Settings:
    settings = {}
    for setting in () if properties is None else properties:
        if (name := tag_of(setting)) == "rFonts":
            if latin := value_of(setting, "asciiTheme") or value_of(setting, "ascii") or value_of(setting, "hAnsi"):
                settings["latin_font"] = latin
            if complex_script := value_of(setting, "cstheme") or value_of(setting, "cs"):
                settings["complex_font"] = complex_script
        elif name in ("rStyle", "vanish", "cs"):
            settings[name] = value_of(setting)
    return settings
