"""A page that a browser saved as one file (MHTML, RFC 2557), which is all that Chrome offers on a phone."""

from email import message_from_bytes

from summarizer.formats.refusals import damaged_file


def page_in(data: bytes) -> bytes:
    """The page comes before its frames and pictures."""
    try:
        parts = [part for part in message_from_bytes(data).walk() if part.get_content_type() == "text/html"]
    except RecursionError as error:
        raise damaged_file() from error
    page = parts[0].get_payload(decode=True) if parts else None
    if not isinstance(page, bytes):
        raise damaged_file()
    return page
