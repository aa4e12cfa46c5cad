"""An article's address, in a form that is safe to link to and to pass on."""

from contextlib import suppress
from urllib.parse import quote, urlsplit

LONGEST_ADDRESS = 2000


def web_address(text: str) -> str:
    """Empty unless it is a whole http or https address with no password in it."""
    with suppress(ValueError):
        url = quote(text.strip().partition("#")[0], safe="%/:?@!$&'()*+,;=")
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc:
            return url if len(url) <= LONGEST_ADDRESS else ""
    return ""
