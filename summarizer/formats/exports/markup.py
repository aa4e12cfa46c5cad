"""A brief as plain text, bullets, WhatsApp text, Markdown or HTML."""

import re
from html import escape

from summarizer.engine.languages import get_language
from summarizer.formats.exports.briefs import Brief, Headline

_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=:]")
_MARKDOWN_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")
# WhatsApp has no escape. A mark formats only at the edge of a word, and an invisible joiner moves it off the edge.
_WHATSAPP_MARK = re.compile(r"[*_~`]")
_WHATSAPP_LINE = re.compile(r"^(?=[->] )")
_WORD_JOINER = "\u2060"


def plain_text(brief: Brief) -> str:
    return "\n".join(block.text for block in brief.blocks)


def text_file(brief: Brief) -> str:
    return "\n\n".join(block.text for block in brief.blocks) + "\n"


def bullets(brief: Brief) -> str:
    lines: list[str] = []
    for block in brief.blocks:
        if isinstance(block, Headline):
            lines += ["", block.text] if lines else [block.text]
        else:
            lines += [f"• {sentence}" for sentence in block.sentences]
    return "\n".join(lines)


def whatsapp(brief: Brief) -> str:
    def literal(text: str) -> str:
        if len(_WHATSAPP_MARK.findall(text)) > 1 or "*" in text:
            text = _WHATSAPP_MARK.sub(rf"{_WORD_JOINER}\g<0>{_WORD_JOINER}", text)
        return _WHATSAPP_LINE.sub(_WORD_JOINER, text)

    return "\n\n".join(f"*{literal(b.text)}*" if isinstance(b, Headline) else literal(b.text) for b in brief.blocks)


def markdown(brief: Brief) -> str:
    def literal(text: str) -> str:
        return _MARKDOWN_NUMBER.sub(r"\1\\\2", _MARKDOWN_MARK.sub(r"\\\g<0>", text))

    return "\n\n".join("# " * isinstance(block, Headline) + literal(block.text) for block in brief.blocks) + "\n"


def html_body(brief: Brief) -> str:
    tags = ("h1" if isinstance(block, Headline) else "p" for block in brief.blocks)
    return "\n".join(f"<{tag}>{escape(block.text)}</{tag}>" for tag, block in zip(tags, brief.blocks, strict=True))


def html_page(brief: Brief) -> str:
    script = get_language(brief.language).script
    return f"""<!doctype html>
<html lang="{brief.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(brief.name)}</title>
<style>
body {{ font: 1.125rem/1.8 "Noto Sans {script}", "Nirmala UI", system-ui, sans-serif; }}
main {{ max-width: 42rem; margin: 2rem auto; padding: 0 1rem; }}
h1 {{ font-size: 1.5rem; line-height: 1.6; }}
</style>
</head>
<body>
<main>
{html_body(brief)}
</main>
</body>
</html>
"""
