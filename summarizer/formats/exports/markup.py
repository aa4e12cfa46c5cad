"""A brief as plain text, bullets, WhatsApp text, Markdown or HTML."""

import re
from collections import Counter
from collections.abc import Sequence
from html import escape

from summarizer.engine.languages import get_language
from summarizer.engine.words.tokens import LETTER
from summarizer.formats.exports.briefs import Block, Export

_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=:]")
_MARKDOWN_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")
# WhatsApp has no escape. It formats between a mark that begins a word and its like that ends one, and an invisible
# joiner moves a mark off the edge. An address is left as it is, or it would no longer open.
_ADDRESS = rf"(?<![^\s(])(?=[{LETTER}@#])(?=\S*?(?:://|@|#|[{LETTER}]\.[A-Za-z]{{2}}))\S+"
_WHATSAPP_MARK = re.compile(rf"{_ADDRESS}|(?<![{LETTER}])([*_~`])|([*_~`])(?![{LETTER}])")
_WHATSAPP_LINE = re.compile(r"^(?=[->] )")
_WORD_JOINER = "\u2060"


def plain_text(export: Export) -> str:
    return export.text


def text_file(export: Export) -> str:
    return "\n\n".join(block.text for block in export.blocks) + "\n"


def bullets(export: Export) -> str:
    lines: list[str] = []
    for block in export.blocks:
        if block.is_headline:
            lines += ["", block.text] if lines else [block.text]
        elif block.is_note:
            lines.append(block.text)
        else:
            lines += [f"• {sentence}" for sentence in block.sentences]
    return "\n".join(lines)


def whatsapp(export: Export) -> str:
    def literal(block: Block) -> str:
        marks = Counter(match[1] or match[2] for match in _WHATSAPP_MARK.finditer(block.text))
        marks["*"] += block.is_headline

        def unpaired(match: re.Match[str]) -> str:
            mark = match[1] or match[2]
            return f"{_WORD_JOINER}{mark}{_WORD_JOINER}" if mark and marks[mark] > 1 else match[0]

        return _WHATSAPP_LINE.sub(_WORD_JOINER, _WHATSAPP_MARK.sub(unpaired, block.text))

    return "\n\n".join(f"*{literal(b)}*" if b.is_headline else literal(b) for b in export.blocks)


def markdown(export: Export) -> str:
    def literal(text: str) -> str:
        return _MARKDOWN_NUMBER.sub(r"\1\\\2", _MARKDOWN_MARK.sub(r"\\\g<0>", text))

    def line(block: Block) -> str:
        return f"<{block.text}>" if _is_link(block) else f"{'#' * block.level} {literal(block.text)}".lstrip(" ")

    return "\n\n".join(map(line, export.blocks)) + "\n"


def html_body(blocks: Sequence[Block]) -> str:
    def element(block: Block) -> str:
        tag, text = f"h{block.level}" if block.level else "p", escape(block.text)
        return f'<p><a href="{text}">{text}</a></p>' if _is_link(block) else f"<{tag}>{text}</{tag}>"

    return "\n".join(map(element, blocks))


def _is_link(block: Block) -> bool:
    return block.is_note and bool(re.fullmatch(r"https?://[^\s<>]+", block.text))


def html_page(export: Export) -> str:
    script = get_language(export.brief.language).script
    return f"""<!doctype html>
<html lang="{export.brief.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(export.name)}</title>
<style>
body {{ font: 1.125rem/1.8 "Noto Sans {script}", "Nirmala UI", system-ui, sans-serif; }}
main {{ max-width: 42rem; margin: 2rem auto; padding: 0 1rem; }}
h1 {{ font-size: 1.5rem; line-height: 1.6; }}
h2 {{ font-size: 1.25rem; line-height: 1.6; }}
a {{ overflow-wrap: anywhere; }}
</style>
</head>
<body>
<main>
{html_body(export.blocks)}
</main>
</body>
</html>
"""
