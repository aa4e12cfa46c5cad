"""The checks before publishing, on the extract or on the text that the editor made of it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from summarizer.engine import Brief, Document, Message, Sentence
from summarizer.engine.document import Span
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.review import LostContext, Omission, find_lost_context, find_omissions, find_slips
from summarizer.engine.words.tokens import has_word
from summarizer.services.conflicts import digest
from summarizer.services.drafts.fit import fit_of
from summarizer.services.drafts.workspace import Workspace
from summarizer.services.merging.checking import merge_faults

_MOST_FINDINGS = 12


class Replacement(NamedTuple):
    span: Span  # of the edited text
    text: str


class Finding(NamedTuple):
    message: Message
    about: str = ""
    keep: tuple[Sentence, ...] = ()  # the remedies for an extract
    drop: tuple[Sentence, ...] = ()
    addition: Replacement | None = None  # and those for edited text
    correction: Replacement | None = None


def findings(workspace: Workspace) -> list[Finding]:
    if not has_word(workspace.brief.text):
        return []
    of_merging = [Finding(*fault) for fault in merge_faults(workspace)]
    return _check_length(workspace) + of_merging + _check_wording(workspace)


def digest_of(found: list[Finding]) -> str:
    """Empty where there are none."""
    return digest([(finding.message, finding.about) for finding in found]) if found else ""


def _check_length(workspace: Workspace) -> list[Finding]:
    fit, found = fit_of(workspace), []
    if fit and fit.is_over:
        found.append(Finding(Message("It is too long: %(used)s/%(limit)s.", used=fit.used, limit=fit.limit)))
    if fit and fit.is_headline_over:
        lengths = {"used": fit.headline, "limit": fit.headline_limit}
        found.append(Finding(Message("The headline is too long: %(used)s/%(limit)s characters.", **lengths)))
    return found


def _check_wording(workspace: Workspace) -> list[Finding]:
    if workspace.draft.edited:
        found = _check_edited_text(workspace.document, workspace.brief, workspace.judge)
        return list(islice(_without_repeats(found), _MOST_FINDINGS))
    chosen = {sentence.index for sentence in workspace.chosen}
    lost = find_lost_context(workspace.document, chosen, judge=workspace.judge)[:_MOST_FINDINGS]
    # The sentence itself is kept too, or what it needs could push it out of the extract.
    return [
        Finding(one.message, one.sentence.published(), one.needs and (one.sentence, *one.needs), one.drops)
        for one in lost
    ]


def _without_repeats(found: list[Finding]) -> Iterator[Finding]:
    return (finding for n, finding in enumerate(found) if found.index(finding) == n)


def omissions(workspace: Workspace) -> list[Omission]:
    return find_omissions(workspace.ranking, workspace.brief.text)


def _check_edited_text(document: Document, brief: Brief, judge: Judge) -> list[Finding]:
    found = [
        Finding(slip.message, correction=None if slip.remedy is None else Replacement(slip.span, slip.remedy))
        for slip in find_slips(document, brief)
    ]
    places = {n: place for place, excerpt in brief.placed for n in document.sentences_at(excerpt.spans)}
    lost = find_lost_context(document, places, judge=judge)
    return found + [_mended(one, brief, places[one.sentence.index]) for one in lost]


def _mended(lost: LostContext, brief: Brief, place: Span) -> Finding:
    written = brief.text[place.start : place.end]
    if lost.drops:  # with the space after it
        after = place.end + brief.text.startswith(" ", place.end)
        return Finding(lost.message, written, correction=Replacement(Span(place.start, after), ""))
    texts = {need.index: need.published() for need in lost.needs} | {lost.sentence.index: written}
    return Finding(lost.message, written, addition=Replacement(place, " ".join(texts[n] for n in sorted(texts))))
