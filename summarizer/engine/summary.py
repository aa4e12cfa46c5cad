"""The whole way from text to extract."""

from dataclasses import dataclass, field
from pathlib import Path

from summarizer.engine.analysis import analyze
from summarizer.engine.brief import Brief
from summarizer.engine.document import Document, Roles, Sentence
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods import DEFAULT_METHOD, Ranker
from summarizer.engine.ranking import RankedSentence, Ranking
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.selection import Length, Pins, Selector


@dataclass(frozen=True)
class Summary:
    brief: Brief
    sentences: tuple[Sentence, ...]
    ratio: float  # the share kept of the sentences that are neither headlines nor duplicates
    over_cap: bool
    notices: tuple[Message, ...]
    _ranking: Ranking = field(repr=False, compare=False)

    @property
    def text(self) -> str:
        return self.brief.text

    @property
    def document(self) -> Document:
        return self._ranking.document

    @property
    def language(self) -> str:
        return self.document.language

    @property
    def method(self) -> str:
        return self._ranking.ranker.method

    @property
    def ranking(self) -> tuple[RankedSentence, ...]:
        return self._ranking.explained


def summarize(
    text: str,
    language: str | None = None,
    title: str | None = None,
    method: str | None = None,
    ratio: float | None = None,
    *,
    sentences: int | None = None,
    words: int | None = None,
    characters: int | None = None,
    strict: bool = False,
    profile: str | Path | bytes | None = None,
    focus: str = "",
    roles: Roles = (),
    kind: str | None = None,
) -> Summary:
    """Give at most one length. With none, the ratio is 0.3. `roles` are those that a reader found in a file."""
    length = one_length(ratio=ratio, sentences=sentences, words=words, characters=characters)
    ranker = Ranker(method or DEFAULT_METHOD, profile)
    document = analyze(text, language, title, strict=strict, corrections=Corrections(roles=roles), kind=kind)
    return extract(Ranking(document, ranker, focus), length)


def one_length(**amounts: float | None) -> Length:
    given = [Length(unit, amount) for unit, amount in amounts.items() if amount is not None]
    if len(given) > 1:
        raise InputError("Give one length only: a ratio, or a number of sentences, words or characters.")
    return given[0] if given else Length()


def extract(ranking: Ranking, length: Length, pins: Pins | None = None) -> Summary:
    return extract_by(Selector(ranking, pins), length)


def extract_by(selector: Selector, length: Length) -> Summary:
    ranking = selector.ranking
    chosen, over_cap = selector.select(length)
    notices = ranking.document.notices
    if over_cap and selector.pinned:
        notices += (Message("The sentences that you kept are longer than this length."),)
    elif over_cap:
        notices += (Message("No whole sentence fits this length, so the extract is longer than you asked."),)
    elif not chosen:
        notices += (Message("Every sentence is dropped. Click one to bring it back."),)
    ratio = ranking.document.share_of(chosen)
    return Summary(Brief.of_sentences(ranking.document, chosen), tuple(chosen), ratio, over_cap, notices, ranking)
