"""A brief as a Word document.

Word keeps a second font, size, weight and language for "complex" scripts, which the Indic ones are. python-docx sets
only the first, so without these a headline comes out small and light.
"""

from datetime import UTC
from io import BytesIO
from typing import Any

from summarizer.engine.languages import LATIN, get_language
from summarizer.formats.exports.briefs import Export

_FONT = "Nirmala UI"  # comes with Windows, and covers every script here
_LONGEST_PROPERTY = 255


def word_document(export: Export) -> bytes:
    from docx import Document

    document = Document()
    _set_style(document.styles["Normal"], export.brief.language, points=12, bold=False)
    _set_style(document.styles["Heading 1"], export.brief.language, points=16, bold=True)
    _set_style(document.styles["Heading 2"], export.brief.language, points=14, bold=True)
    for block in export.blocks:
        document.add_paragraph(block.text, f"Heading {block.level}" if block.level else "Normal")
    properties = document.core_properties
    properties.title, properties.language = export.name[:_LONGEST_PROPERTY], export.brief.language
    properties.author = properties.comments = ""
    properties.created = properties.modified = export.created.astimezone(UTC)
    document.save(file := BytesIO())
    return file.getvalue()


def _set_style(style: Any, language: str, points: int, bold: bool) -> None:
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn
    from docx.shared import Pt

    style.paragraph_format.line_spacing = 1.3
    style.paragraph_format.space_after = Pt(8)
    latin = get_language(language).script == LATIN
    settings = {  # in the order that the schema demands
        "rFonts": dict.fromkeys(["ascii", "hAnsi", "cs"], _FONT),
        "b": {"val": str(int(bold))},
        "bCs": {"val": str(int(bold))},
        "sz": {"val": str(2 * points)},
        "szCs": {"val": str(2 * points)},
        "lang": {"val": "en-IN"} if latin else {"val": "en-IN", "bidi": f"{language}-IN"},
    }
    run_properties = style.element.get_or_add_rPr()
    run_properties.clear()  # the template's theme fonts would overrule ours
    for tag, values in settings.items():
        run_properties.append(OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in values.items()}))
