"""A file a method. Each gives scores or a chooser of its own, and `ranking` and `selection` do the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.document import Document
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods.choosing import ByScore, Chooser


class Method(NamedTuple):
    label: Message
    module: str  # imported on first use: scipy alone would double the command line's start-up
    function: str = "score"
    passes_over: bool = True  # a sentence that does not fit a cap, or else it stops there


METHODS = {
    "learned": Method(Message("Recommended"), "learned", "choose"),
    "weighted": Method(Message("Weighted features"), "weighted"),
    "textrank": Method(Message("TextRank"), "textrank"),
    "textrank-cosine": Method(Message("TextRank, cosine"), "textrank", "score_by_cosine"),
    "keyphrase": Method(Message("Keyphrases"), "keyphrase"),
    "position": Method(Message("Theme and position"), "position"),
    "lead": Method(Message("First sentences"), "lead", passes_over=False),
}
DEFAULT_METHOD = "learned"


@dataclass(frozen=True)
class Ranker:
    """A method, with the profile that it uses in place of the shipped model."""

    method: str = DEFAULT_METHOD
    profile: str | Path | bytes | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            names = ", ".join(METHODS)
            raise InputError("There is no method “%(name)s”. Choose from %(names)s.", name=self.method, names=names)

    @property
    def version(self) -> int:
        return ANALYSER_VERSION

    def choose(self, document: Document) -> Chooser:
        method = _scorer(self.method)
        if self.method == DEFAULT_METHOD:
            return method(document, self.profile)
        return ByScore(document, method(document), METHODS[self.method].passes_over)


@cache
def _scorer(name: str) -> Callable[..., Any]:
    method = METHODS[name]
    return getattr(import_module(f"{__name__}.{method.module}"), method.function)
