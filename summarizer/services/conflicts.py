"""Two people, or two tabs, changing one thing."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from summarizer.engine import InputError, Message


class ConflictError(InputError):
    """What is stored is no longer what the change was made for."""


class OvertakenError(ConflictError):
    """`theirs` is what stands now, by part. Sent again with `version`, if there is one, the change goes through."""

    def __init__(self, cause: Message, theirs: Mapping[str, object], version: object = None) -> None:
        super().__init__(cause.template, **cause.values)
        self.theirs, self.version = theirs, version


def changed_by(editor: str) -> Message:
    if editor:
        return Message("%(editor)s changed this after you opened it.", editor=editor)
    return Message("This was changed elsewhere after you opened it.")


def not_what_was_seen(who: Message, text: str) -> OvertakenError:
    """`text` is what would have gone out."""
    return OvertakenError(Message("%(who)s Nothing has gone out.", who=who), {"text": text})


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def version_of(parts: Mapping[str, object]) -> str:
    """A digest of each part, from which the parts that an editor left alone can be told later."""
    return ".".join(map(digest, parts.values()))


def own_changes(
    stored: Mapping[str, object], wanted: Mapping[str, Any], version: str | None, last_editor: Callable[[], str]
) -> dict[str, Any]:
    """The wanted parts that differ from the version that the editor saw. Refuses if another has changed one too."""
    now = {name: digest(value) for name, value in stored.items()}
    seen = now | dict(zip(stored, version.split(".") if version else (), strict=False))
    mine = {name: value for name, value in wanted.items() if digest(value) not in (seen[name], now[name])}
    if disputed := [name for name in mine if seen[name] != now[name]]:
        theirs = dict(field for name in disputed for field in _differing(name, stored[name], mine[name]))
        shown = seen | {name: now[name] for name in disputed}
        raise OvertakenError(changed_by(last_editor()), theirs, ".".join(shown.values()))
    return mine


def _differing(name: str, theirs: object, mine: Any) -> list[tuple[str, object]]:
    """A part that is a dict holds fields that are stored together."""
    if isinstance(theirs, dict):
        return [(field, value) for field, value in theirs.items() if value != mine[field]]
    return [(name, theirs)]
