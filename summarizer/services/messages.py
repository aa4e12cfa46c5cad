"""The engine's messages in the editor's language, and in the database."""

from typing import Any

from django.utils.translation import gettext

from summarizer.engine import Message

NO_TURN = Message("IndSum is busy with other long jobs, so this one was not done. Try again in a minute.")
DISK_FULL = Message("The disk that IndSum writes to is full, so that is not saved. Free some space, and try again.")


def translated(message: str | dict[str, Any]) -> str:
    """Takes a Message, or what `storable` made of one. Any other text is returned as it is."""
    if not isinstance(message, Message | dict):
        return str(message)
    stored = storable(message) if isinstance(message, Message) else message
    values = {name: translated(value) for name, value in stored["values"].items()}
    return gettext(stored["template"]) % values if values else gettext(stored["template"])


def storable(message: Message) -> dict[str, Any]:
    values = {
        name: storable(value) if isinstance(value, Message) else str(value) for name, value in message.values.items()
    }
    return {"template": message.template, "values": values}
