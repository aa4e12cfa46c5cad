"""The process that draws a page for OCR: a PDF on standard input, and a PNG on standard output."""

import sys

import pypdfium2

_PIXELS_A_POINT = 300 / 72


def main(number: int, longest_side: int) -> None:
    page = pypdfium2.PdfDocument(sys.stdin.buffer.read())[number]
    scale = min(_PIXELS_A_POINT, longest_side / max(page.get_size()))
    page.render(scale=scale, grayscale=True, draw_annots=False).to_pil().save(sys.stdout.buffer, "PNG")
