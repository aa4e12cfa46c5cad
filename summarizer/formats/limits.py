"""How much IndSum reads. An article's own limit is `MAX_CHARACTERS` in the engine's checks."""

from io import BytesIO

from summarizer.engine.messages import InputError

MEGABYTE = 1024 * 1024

MAX_DOCUMENT_BYTES = 20 * MEGABYTE
MAX_DOCUMENT_UNPACKED_BYTES = 100 * MEGABYTE
MAX_PAGES = 1000
MAX_WORD_TAGS = 3_000_000
MAX_HTML_TAGS = 100_000
MAX_HTML_DEPTH = 250
MAX_HTML_HEADINGS = 10_000  # trafilatura's time grows with the square of a run of them

MAX_COLLECTION_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 1024 * MEGABYTE
MAX_ROWS = 100_000

MAX_PDF_SECONDS = 120
MAX_PDF_MEMORY = 1024 * MEGABYTE
MAX_FETCH_SECONDS = 20
MAX_REDIRECTS = 5


def refuse_if_document_too_large(size: int) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise InputError(
            "The document is larger than %(limit)s MB. Remove its pictures, or paste the text.",
            limit=MAX_DOCUMENT_BYTES // MEGABYTE,
        )


def refuse_if_unpacks_too_large(data: bytes, limit: int = MAX_UNPACKED_BYTES) -> None:
    """Refuse a ZIP container (DOCX, XLSX, ZIP) that is broken or unpacks to more than `limit` bytes."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > limit:
                raise InputError(
                    "The file unpacks to more than %(limit)s MB. Split it into smaller files.", limit=limit // MEGABYTE
                )
            if any(member.flag_bits & 1 for member in members):
                raise InputError("The file is locked with a password. Save a copy without the password.")
            # zipfile unpacks the other methods without a bound, whatever size is asked for.
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise InputError("The file is packed in an unusual way. Save it again with ordinary ZIP compression.")
            # A stated size can lie. Read in pieces, such a member stops at that size and fails its checksum.
            for member in members:
                with archive.open(member) as stream:
                    while stream.read(MEGABYTE):
                        pass
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError) as error:
        raise InputError("The file is damaged or incomplete. Save or download it again.") from error
