"""What a language's folder holds: its settings and its word lists."""

import tomllib
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from summarizer.engine.languages.spelling import key_maker


class WordLists:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name
        self.settings = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        self.name: str = self.settings["name"]
        self.native_name: str = self.settings["native_name"]
        self.script: str = self.settings["script"]
        self.keys = cache(self._read_keys)

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    def entries(self, list_name: str) -> list[str]:
        """The lines of a word list, without its comments. A language may leave any list out."""
        path = self.folder / f"{list_name}.txt"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        return [entry for line in lines if (entry := line.strip()) and not entry.startswith("#")]

    @cached_property
    def key(self) -> Callable[[str], str]:
        return key_maker(self.settings.get("spelling", {}))

    def _read_keys(self, list_name: str) -> frozenset[str]:
        # One call over the whole list is several times quicker than one a line.
        return frozenset(self.key("\n".join(self.entries(list_name))).splitlines())
