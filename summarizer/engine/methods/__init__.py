"""A file a method. Each gives scores, and `ranking` and `selection` do the rest."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from summarizer.engine.document import Document
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods.scores import Scores


class Method(NamedTuple):
    label: Message
    module: str  # imported on first use: scipy alone would double the command line's start-up
    function: str = "score"


METHODS = {
    "learned": Method(Message("Learned"), "learned"),
    "weighted": Method(Message("Weighted features"), "weighted"),
    "textrank": Method(Message("TextRank"), "textrank"),
    "textrank-cosine": Method(Message("TextRank, cosine"), "textrank", "score_by_cosine"),
    "keyphrase": Method(Message("Keyphrases"), "keyphrase"),
    "position": Method(Message("Theme and position"), "position"),
    "lead": Method(Message("First sentences"), "lead"),
}
DEFAULT_METHOD = "learned"


def refuse_unless_method(method: str) -> None:
    if method not in METHODS:
        raise InputError("There is no method “%(name)s”. Choose from %(names)s.", name=method, names=", ".join(METHODS))


def score_sentences(document: Document, method: str, profile: str | Path | bytes | None = None) -> Scores:
    refuse_unless_method(method)
    score = _scorer(method)
    return score(document, profile) if method == "learned" else score(document)


@cache
def _scorer(method: str) -> Callable[..., Scores]:
    _, module, function = METHODS[method]
    return getattr(import_module(f"{__name__}.{module}"), function)
