"""Messages copied or exported from WhatsApp."""

import re

_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?(?i:[ap]\.?\s?m\.?)|\s(?:ਪੂ\.ਦੁ\.|ਬਾ\.ਦੁ\.|म\.पू\.|म\.उ\.))?"
_SENDER = r"[^:\n]{1,60}:(?:[^\S\n]|$)"
# [12/03/24, 10:15:32 AM] Name:   [10:15 am, 12/03/2024] Name:   12/03/2024, 10:15 - Name:
_STAMP = rf"^(?:\[(?:{_DATE},? +{_TIME}|{_TIME},? +{_DATE})\] |{_DATE},? +{_TIME} [-–] )"  # Word lengthens the dash
_MESSAGE_START = re.compile(f"{_STAMP}{_SENDER}", re.MULTILINE)
_APP_LINE = re.compile(
    rf"{_STAMP}(?:{_SENDER})?(?:Messages and calls are end-to-end encrypted.*|<Media omitted>"
    r"|<attached: .*>|(?:image|video|audio|sticker|document|GIF) omitted|\S+ \(file attached\)"
    r"|This message was deleted\.?|You deleted this message\.?)$\n?",
    re.MULTILINE,
)
_EDITED = re.compile(" ?<This message was edited>")


def remove_chat_stamps(text: str) -> str:
    """Drop each message's time and sender, and the lines that the app wrote itself."""
    if ":" not in text or not _MESSAGE_START.search(text):
        return text
    return _EDITED.sub("", _MESSAGE_START.sub("", _APP_LINE.sub("", text)))
