"""The fonts that a document's styles give its text."""

from summarizer.formats.word.markup import OFF, Element, value_of

_DEEPEST_STYLE = 20  # a broken document's styles can be based on each other in a ring


class Styles:
    """Which font a run has: its own, else its style's, its paragraph's or the document's."""

    def __init__(self, root: Element | None) -> None:
        self._typefaces: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._default_style = self._default_typeface = ""
        if root is None:
            return
        self._default_typeface = _typeface(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
        for style in root.iterfind("{*}style"):
            name = value_of(style, "styleId")
            self._typefaces[name] = _typeface(style.find("{*}rPr"))
            self._parents[name] = value_of(style.find("{*}basedOn"))
            if value_of(style, "type") == "paragraph" and value_of(style, "default") not in ("", *OFF):
                self._default_style = name

    def typeface(self, properties: Element | None, paragraph_style: str) -> str:
        return (
            _typeface(properties)
            or self._inherited("" if properties is None else value_of(properties.find("{*}rStyle")))
            or self._inherited(paragraph_style or self._default_style)
            or self._default_typeface
        )

    def _inherited(self, style: str) -> str:
        for _ in range(_DEEPEST_STYLE):
            if style not in self._typefaces or self._typefaces[style]:
                break
            style = self._parents[style]
        return self._typefaces.get(style, "")


def _typeface(properties: Element | None) -> str:
    fonts = None if properties is None else properties.find("{*}rFonts")
    return value_of(fonts, "asciiTheme") or value_of(fonts, "ascii") or value_of(fonts, "hAnsi")
