"""Several files or links at once. One that cannot be read is named, and the rest go in."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextvars import copy_context

from summarizer import turns
from summarizer.engine import InputError, Message
from summarizer.formats import Copy, File, read_article
from summarizer.models import Article, Desk
from summarizer.services.articles.storing import CheckedText, add_article, check_text
from summarizer.services.drafts.slots import last_slot

MOST_AT_ONCE = 20
_READERS = 4  # links mostly wait


def take_in(desk: Desk, sources: Sequence[File | str], editor: str) -> tuple[list[Article], list[Message]]:
    if not 0 < len(sources) <= MOST_AT_ONCE:
        raise InputError("Give 1 to %(most)s files or links. For more, upload a collection.", most=MOST_AT_ONCE)
    with ThreadPoolExecutor(_READERS) as pool:
        readings = [pool.submit(copy_context().run, _read, source) for source in sources]  # as part of this request
        turns.note_parts(0, len(sources))
        for done, _ in enumerate(as_completed(readings), 1):
            turns.note_parts(done, len(sources))
    results = list(map(_checked, readings))
    articles, notices, slot = [], [], last_slot(desk, editor)
    for source, (checked, remarks) in zip(sources, results, strict=True):
        name = source if isinstance(source, str) else source.name
        notices += [Message("%(name)s: %(cause)s", name=name, cause=remark) for remark in remarks]
        articles += [add_article(desk, checked, editor, slot=slot)] if checked else []
    return articles, notices


def _read(source: File | str) -> Copy:
    return read_article(url=source) if isinstance(source, str) else read_article(file=source)


def _checked(reading: Future[Copy]) -> tuple[CheckedText | None, tuple[Message, ...]]:
    try:
        copy = reading.result()
        return check_text(copy, title=copy.title), copy.notices
    except InputError as error:
        return None, (Message("Not added. %(cause)s", cause=error.message),)
