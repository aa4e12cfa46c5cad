"""What is stored. Every row belongs to a desk, and is reached through `Model.objects.of(desk)`."""

from summarizer.models.articles import Article, Collection, Draft, Event, GeneratedSummary, Revision
from summarizer.models.batches import Batch, BatchRow, Upload, UploadPart
from summarizer.models.desks import ApiToken, Desk, DeskRow
from summarizer.models.profiles import Profile
from summarizer.models.references import Question, ReferenceSummary
from summarizer.models.search import SearchEntry
from summarizer.models.upkeep import PendingErasure, WrongPassword

__all__ = [
    "ApiToken",
    "Article",
    "Batch",
    "BatchRow",
    "Collection",
    "Desk",
    "DeskRow",
    "Draft",
    "Event",
    "GeneratedSummary",
    "PendingErasure",
    "Profile",
    "Question",
    "ReferenceSummary",
    "Revision",
    "SearchEntry",
    "Upload",
    "UploadPart",
    "WrongPassword",
]
