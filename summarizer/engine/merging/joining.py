"""Several reports as one document, whose every sentence knows its source. Each is analysed on its own first."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from summarizer.engine.analysis import analyze
from summarizer.engine.document import PROSE, Document, Role, Sentence, Span, Strike
from summarizer.engine.languages import get_language
from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.characters import Census
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.words import Words

MOST_REPORTS = 30
_MOST_SENTENCES = 2000  # every sentence is compared with every other
_BETWEEN = "\n\n"


class Report(NamedTuple):
    text: str
    title: str | None = None  # a headline that is not in the text
    corrections: Corrections = Corrections()


def joined_text(texts: Sequence[str]) -> tuple[str, list[Span]]:
    """The texts one after another, and the place of each."""
    spans, start = [], 0
    for text in texts:
        spans.append(Span(start, start + len(text)))
        start += len(text) + len(_BETWEEN)
    return _BETWEEN.join(texts), spans


def within(corrections: Corrections, report: Span) -> Corrections:
    """Those of the joined text's corrections that fall in one report, counted from its start."""

    def offsets(found: Sequence[int]) -> list[int]:
        return [offset - report.start for offset in found if report.start <= offset < report.end]

    roles = tuple((_moved(span, -report.start), role) for span, role in corrections.roles if span.overlap(report))
    restored = tuple(_moved(span, -report.start) for span in corrections.restored if span.overlap(report))
    splits, joins = offsets(list(corrections.splits)), offsets(list(corrections.joins))
    return replace(corrections, splits=splits, joins=joins, roles=roles, restored=restored)


def analyze_reports(
    reports: Sequence[Report], language: str | None = None, *, strict: bool = False, is_accepted: bool = False
) -> Document:
    """One story under the first report's headline. The other headlines, and all furniture, are set aside."""
    documents = _analyze_each(reports, language, strict, is_accepted)
    text, spans = joined_text([report.text for report in reports])
    first = documents[0]
    words = Words([sentence.text for document in documents for sentence in document.sentences], first.words.language)
    sentences: list[Sentence] = []
    for source, (document, span) in enumerate(zip(documents, spans, strict=True)):
        before, paragraphs = len(sentences), sentences[-1].paragraph + 1 if sentences else 0
        for own in document.sentences:
            sentence = replace(
                own,
                start=own.start + span.start,
                end=own.end + span.start,
                role=Role.SUBHEADING if source and own.role == Role.HEADLINE else own.role,
                index=own.index + before,
                paragraph=own.paragraph + paragraphs,
                story=0,
                strikes=tuple(_moved_strike(strike, span.start, before) for strike in own.strikes),
                _words=words,
                source=source,
            )
            sentences.append(sentence)
    furniture = frozenset(s.index for s in sentences if s.role not in (*PROSE, Role.HEADLINE, Role.DUPLICATE))
    set_aside = furniture if any(sentence.role in PROSE for sentence in sentences) else frozenset()
    notices = tuple(of_report(n, notice) for n, document in enumerate(documents) for notice in document.notices)
    counts = Census(text).counts(words.language.script)
    return Document(text, first.language, first.title, tuple(sentences), counts, notices, words, set_aside, documents)


def of_report(source: int, message: str) -> Message:
    return Message("Report %(number)s: %(message)s", number=source + 1, message=message)


@contextmanager
def naming_report(source: int) -> Iterator[None]:
    """A refusal says which report it is of."""
    try:
        yield
    except InputError as error:
        cause = of_report(source, error.message)
        raise InputError(cause.template, **cause.values) from error


def refuse_mixed_languages(codes: Sequence[str]) -> None:
    for n, code in enumerate(codes):
        if code != codes[0]:
            raise InputError(
                "Report 1 is in %(first)s and report %(number)s in %(other)s. Merge reports of one language.",
                first=Message(get_language(codes[0]).name),
                number=n + 1,
                other=Message(get_language(code).name),
            )


def _analyze_each(
    reports: Sequence[Report], language: str | None, strict: bool, is_accepted: bool
) -> tuple[Document, ...]:
    if not 1 <= len(reports) <= MOST_REPORTS:
        raise InputError("Give from 1 to %(most)s reports to merge.", most=MOST_REPORTS)
    code = get_language(language).code if language else None
    documents: list[Document] = []
    for n, (text, title, corrections) in enumerate(reports):
        # A later report's dateline would stand in the middle of the brief.
        as_part = replace(corrections, stories="one", keeps_datelines=corrections.keeps_datelines and n == 0)
        with naming_report(n):
            documents.append(analyze(text, code, title, strict=strict, corrections=as_part, is_accepted=is_accepted))
        if not is_accepted and sum(len(document.sentences) for document in documents) > _MOST_SENTENCES:
            raise InputError(
                "The reports have more than %(most)s sentences together. Merge fewer or shorter ones.",
                most=f"{_MOST_SENTENCES:,}",
            )
    refuse_mixed_languages([document.language for document in documents])
    return tuple(documents)


def _moved(span: Span, by: int) -> Span:
    return Span(span.start + by, span.end + by)


def _moved_strike(strike: Strike, characters: int, sentences: int) -> Strike:
    unless = None if strike.unless is None else strike.unless + sentences
    return strike._replace(span=_moved(strike.span, characters), sentence=strike.sentence + sentences, unless=unless)
