"""The checks before publishing, on the extract or on the text that the editor made of it."""

from typing import NamedTuple

from summarizer.engine import Message, Sentence
from summarizer.engine.evaluation import align
from summarizer.engine.review import Omission, find_lost_context, find_omissions, find_stray_facts
from summarizer.engine.words.tokens import has_word
from summarizer.services.drafts.working import Workspace

_MOST_FINDINGS = 12


class Replacement(NamedTuple):
    find: str
    replace: str
    is_word: bool = False


class Finding(NamedTuple):
    message: Message
    about: str
    keep: tuple[Sentence, ...] = ()  # the remedy for an extract
    replacement: Replacement | None = None  # the remedy for edited text


def findings(workspace: Workspace) -> list[Finding]:
    if not has_word(workspace.final_text):
        return []
    check = _check_edited_text if workspace.draft.is_edited else _check_extract
    return check(workspace)[:_MOST_FINDINGS]


def omissions(workspace: Workspace) -> list[Omission]:
    return find_omissions(workspace.ranking, workspace.final_text)


def _check_extract(workspace: Workspace) -> list[Finding]:
    chosen = {sentence.index for sentence in workspace.summary.sentences}
    # The sentence itself is kept too, or what it needs could push it out of the extract.
    return [
        Finding(lost.message, lost.sentence.unwrapped, keep=(lost.sentence, *lost.needs))
        for lost in find_lost_context(workspace.ranking.document, chosen)
    ]


def _check_edited_text(workspace: Workspace) -> list[Finding]:
    document, text = workspace.ranking.document, workspace.draft.text
    found = [
        Finding(
            stray.message,
            "",
            replacement=Replacement(stray.written, stray.suggestion, True) if stray.suggestion else None,
        )
        for stray in find_stray_facts(document, text)
    ]
    as_written = {
        index: line.text for line in align(document, text).lines for index in document.sentences_at(line.spans)
    }
    for lost in find_lost_context(document, as_written):
        line = as_written[lost.sentence.index]
        mended = {need.index: need.unwrapped for need in lost.needs} | {lost.sentence.index: line}
        replacement = Replacement(line, " ".join(mended[index] for index in sorted(mended)))
        found.append(Finding(lost.message, line, replacement=replacement))
    return found
