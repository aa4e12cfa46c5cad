"""How much IndSum reads. An article's own limit is `MAX_CHARACTERS` in the engine's checks."""

from summarizer.engine.messages import InputError

MEGABYTE = 1024 * 1024

MAX_DOCUMENT_BYTES = 20 * MEGABYTE
MAX_DOCUMENT_UNPACKED_BYTES = 100 * MEGABYTE
MAX_PAGES = 1000
MAX_WORD_TAGS = 3_000_000
MAX_HTML_TAGS = 100_000
MAX_HTML_DEPTH = 250

MAX_COLLECTION_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 1024 * MEGABYTE
MAX_ROWS = 100_000

MAX_PDF_SECONDS = 120
MAX_PDF_MEMORY = 1024 * MEGABYTE
MAX_OCR_PAGES = 10
MAX_OCR_SECONDS = 180
MAX_OCR_SIDE = 5000  # pixels: a larger picture is scaled down
MAX_PICTURE_PIXELS = 64_000_000
MAX_FETCH_SECONDS = 20
MAX_REDIRECTS = 5


def refuse_if_document_too_large(size: int) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise InputError(
            "The document is larger than %(limit)s MB. Remove its pictures, or paste the text.",
            limit=MAX_DOCUMENT_BYTES // MEGABYTE,
        )


def refuse_if_collection_too_large(size: int) -> None:
    if size > MAX_COLLECTION_BYTES:
        raise InputError(
            "The collection is larger than %(limit)s MB. Split it into parts.", limit=MAX_COLLECTION_BYTES // MEGABYTE
        )
