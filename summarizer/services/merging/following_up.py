"""A developing story: what a later report adds to an approved brief, and an update that leads with it."""

from dataclasses import dataclass, replace

from summarizer.engine import Brief, InputError, Role
from summarizer.engine.document import PROSE, Roles
from summarizer.engine.merging.developments import Developments, find_developments
from summarizer.engine.merging.joining import Report, joined_text, refuse_mixed_languages
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.words.tokens import count_words
from summarizer.models import Article, StoredBrief
from summarizer.services.articles.revisions import roles_of
from summarizer.services.conflicts import ConflictError
from summarizer.services.drafts.marks import Kind, Mark, Marks
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.merging.combining import Piece, moved_marks, pieces_of, store_merged
from summarizer.services.merging.reports import Source

_ADDITIONS = 2  # that an update has room for, besides changed figures and all that the brief had


@dataclass(frozen=True)
class FollowUp:
    earlier: Article
    later: Article
    approved: StoredBrief
    pieces: tuple[Piece, Piece]  # the later report, and the brief
    developments: Developments


def follow_up(earlier: Article, later: Article) -> FollowUp:
    approved = open_workspace(earlier).approved
    if earlier == later:
        raise InputError("Choose another report to compare with this one’s brief.")
    if not approved:
        raise ConflictError("The earlier report has no approved brief. Approve one first.")
    if later.revision.reports:
        raise InputError("A merged brief cannot be the later report. Choose one of its reports.")
    refuse_mixed_languages([earlier.language, later.language])
    [news], brief, old = pieces_of(later), approved.brief, approved.revision
    source = Source(0, len(brief.text), earlier.label, old.title, earlier.pk, old.origin, is_brief=True)
    background = Piece(source, brief.text, _roles_in(brief))
    earlier_report = Report(old.text, old.title, Corrections(roles=roles_of(old)))
    developments = find_developments(_as_report(news), _as_report(background), earlier_report, later.language)
    return FollowUp(earlier, later, approved, (news, background), developments)


def make_update(earlier: Article, later: Article, editor: str) -> Article:
    """A merged article of the later report and the brief, in which old news and outdated figures are dropped."""
    found = follow_up(earlier, later)
    developments = found.developments
    if not developments.additions:
        raise InputError("The later report adds nothing to the brief, so there is no update to make.")
    _, spans = joined_text([piece.text for piece in found.pieces])
    drops = [Mark(Kind.DROP, *sentence.span) for sentence in developments.left_out]
    pieces = [
        piece._replace(marks=(*piece.marks, *moved_marks([d for d in drops if d.span.overlap(span)], -span.start)))
        for piece, span in zip(found.pieces, spans, strict=True)
    ]
    changed = {claim.sentence.index for figure in developments.changed_figures for claim in figure.claims}
    news = (s for n, s in enumerate(developments.additions) if n < _ADDITIONS or s.index in changed)
    added = sum(count_words(sentence.published()) for sentence in news)
    return store_merged(
        [later, earlier], pieces, editor, open_workspace(earlier).draft.slot, count_words(found.approved.text) + added
    )


def _as_report(piece: Piece) -> Report:
    corrections = Marks(frozenset(piece.marks)).corrections("", keeps_datelines=True) or Corrections()
    return Report(piece.text, piece.source.title, replace(corrections, roles=(*piece.roles, *corrections.roles)))


def _roles_in(brief: Brief) -> Roles:
    """All that an editor has approved is part of the story."""
    roles = ((place, Role.BODY if one.role in PROSE else one.role) for place, one in brief.placed)
    return tuple(marked for marked in roles if marked[1] != Role.DUPLICATE)
