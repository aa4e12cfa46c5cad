"""A merged brief's disagreeing figures and repeats, as they stand in the brief that would go out."""

from typing import NamedTuple

from summarizer.engine import Message
from summarizer.engine.merging.checks import disagreements, told_twice
from summarizer.engine.merging.figures import Claim, Disagreement
from summarizer.services.drafts.workspace import Workspace


class Side(NamedTuple):
    claim: Claim
    is_in_brief: bool


class Dispute(NamedTuple):
    disagreement: Disagreement
    sides: list[Side]
    is_open: bool  # an editor settles it by keeping one of the sentences


def disputes(workspace: Workspace) -> list[Dispute]:
    if not workspace.document.reports:
        return []
    excerpts = workspace.brief.excerpts
    found = []
    for disagreement in disagreements(workspace.ranking):
        # An editor may have taken the figure out of its sentence.
        told = {
            claim.sentence.index
            for claim in disagreement.claims
            if any(claim.figure in e.text and any(map(claim.span.overlap, e.spans)) for e in excerpts)
        }
        sides = [Side(claim, claim.sentence.index in told) for claim in disagreement.sides(told)]
        found.append(Dispute(disagreement, sides, disagreement.is_open(told, workspace.pins.kept)))
    return found


def merge_faults(workspace: Workspace) -> list[tuple[Message, str]]:
    """Each with the sentence that it is about, if one."""
    document = workspace.document
    if not document.reports:
        return []
    repeats = told_twice(workspace.ranking, document.sentences_at(workspace.brief.spans))
    return [
        *((dispute.disagreement.message, "") for dispute in disputes(workspace) if dispute.is_open),
        *((Message("This sentence repeats an earlier one."), sentence.published()) for sentence in repeats),
    ]
