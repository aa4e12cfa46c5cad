"""The articles that editors have open, kept analysed: the next request is usually for the same one.

An entry is found by all that its analysis depends on, so it cannot go stale, and any process may lack it.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import Concatenate, ParamSpec, TypeVar

from cachetools import LRUCache

from summarizer import turns
from summarizer.engine import Document
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.engine.segmenting.segments import Corrections
from summarizer.models import Revision
from summarizer.services.articles.revisions import analyze_revision, kind_of, roles_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# In characters: room for eight ordinary articles, or for one of the greatest length and one other.
_LEAST_SIZE = MAX_CHARACTERS // 6
_ROOM = 8 * _LEAST_SIZE
_MOST_RESULTS = 40  # of one article; its comparison page needs a ranking a method, and a few more


class Analysed:
    """A document, and what was lately worked out from it. Threads share both, so neither may be changed."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._results = lru_cache(_MOST_RESULTS)(lambda work, *args, **kwargs: work(document, *args, **kwargs))

    def once(
        self,
        work: Callable[Concatenate[Document, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """`work(document, ...)`, whose result must depend on nothing but its arguments."""
        turns.for_text(len(self.document.text))
        return self._results(work, *args, **kwargs)  # type: ignore[arg-type]


_articles = LRUCache[Hashable, Analysed](_ROOM, lambda entry: max(len(entry.document.text), _LEAST_SIZE))
_lock = Lock()  # even reading reorders the cache


def analysed(revision: Revision, corrections: Corrections | None = None) -> Analysed:
    turns.for_text(len(revision.text))
    with _lock:
        found = _articles.get(_key(revision, kind_of(revision), corrections))
    return found or remember(revision, analyze_revision(revision, corrections), corrections)


def remember(revision: Revision, document: Document, corrections: Corrections | None = None) -> Analysed:
    with _lock:
        _articles[_key(revision, document.kind, corrections)] = entry = Analysed(document)
    return entry


def _key(revision: Revision, kind: str, corrections: Corrections | None) -> Hashable:
    layout = roles_of(revision), repr(revision.reports)
    return revision.text, revision.language, revision.title, layout, kind, corrections
