"""What is stored. Every row of work belongs to a desk, and is reached through `Model.objects.of(desk)`."""

from summarizer.models.articles import Article, Collection, Revision
from summarizer.models.batches import Batch, BatchRow, Upload, UploadPart
from summarizer.models.briefs import StoredBrief
from summarizer.models.bulletins import Bulletin, Edition, Story
from summarizer.models.desks import ApiToken, Desk, DeskRow
from summarizer.models.drafts import Draft
from summarizer.models.events import Event
from summarizer.models.profiles import Profile
from summarizer.models.references import Question, ReferenceSummary
from summarizer.models.search import SearchEntry
from summarizer.models.slots import LastSlot, Slot
from summarizer.models.submissions import Submission
from summarizer.models.trials import Judgement, Trial
from summarizer.models.upkeep import PendingErasure, WrongPassword

__all__ = [
    "ApiToken",
    "Article",
    "Batch",
    "BatchRow",
    "Bulletin",
    "Collection",
    "Desk",
    "DeskRow",
    "Draft",
    "Edition",
    "Event",
    "Judgement",
    "LastSlot",
    "PendingErasure",
    "Profile",
    "Question",
    "ReferenceSummary",
    "Revision",
    "SearchEntry",
    "Slot",
    "StoredBrief",
    "Story",
    "Submission",
    "Trial",
    "Upload",
    "UploadPart",
    "WrongPassword",
]
