"""Photographs and scans of an article."""

from dataclasses import replace

from summarizer.engine.messages import InputError
from summarizer.formats import ocr
from summarizer.formats.copy import Copy
from summarizer.formats.text import make_copy


def read_picture(data: bytes, for_correction: bool) -> Copy:
    if not (for_correction and ocr.is_installed()):
        raise InputError("This is a picture, not text. %(advice)s", advice=ocr.advice(for_correction))
    reader = ocr.Reader()
    pages = [reader.read(picture) for picture in ocr.pictures_in(data)]
    if not any(pages):
        raise reader.nothing_read()
    text = "\n\n".join(filter(None, pages))
    copy = make_copy(text, original=text)
    unread = ocr.unread_pages([number for number, page in enumerate(pages, 1) if not page])
    return replace(copy, notices=(ocr.NOTICE, *unread, *copy.notices), damaged=True)
