"""An article's address, in a form that is safe to link to and to pass on."""

import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

_LONGEST = 2000  # characters
# What tracks a reader, or lets one in, is no part of a story's address.
_PRIVATE = re.compile(
    r"utm_|x-amz-|x-goog-|(?:fbclid|gclid|sig|key|auth)=|[^=]*(?:token|signature|secret|sessionid|password|api_?key)",
    re.IGNORECASE,
)


def web_address(text: str) -> str:
    """Empty unless it is a whole http or https address with no password in it."""
    with suppress(ValueError):
        url = quote(text.strip().partition("#")[0], safe="%/:?@!$&'()*+,;=")
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc and len(url) <= _LONGEST:
            query = "&".join(pair for pair in parts.query.split("&") if not _PRIVATE.match(pair))
            return parts._replace(query=query).geturl()
    return ""
