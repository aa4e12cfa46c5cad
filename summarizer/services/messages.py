"""The engine's messages in the editor's language, and in the database."""

from typing import Any

from django.utils.translation import gettext

from summarizer.engine import Message


def translated(message: str | dict[str, Any]) -> str:
    """Takes a Message, or what `storable` made of one. Any other text is returned as it is."""
    if isinstance(message, dict):
        message = Message(message["template"], **message["values"])
    if not isinstance(message, Message):
        return message
    values = {
        name: translated(value) if isinstance(value, Message) else value for name, value in message.values.items()
    }
    return gettext(message.template) % values if values else gettext(message.template)


def storable(message: Message) -> dict[str, Any]:
    values = {name: value if isinstance(value, int) else str(value) for name, value in message.values.items()}
    return {"template": message.template, "values": values}
