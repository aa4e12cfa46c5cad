"""A bulletin as it stands now, and as it went out."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import zip_longest

from django.db import transaction
from django.utils import formats, timezone, translation

from summarizer.engine import InputError
from summarizer.engine.words.tokens import has_word
from summarizer.formats.exports import Export
from summarizer.formats.exports.bulletins import BulletinExport, main_language
from summarizer.models import Bulletin, Edition, StoredBrief, Story
from summarizer.services.briefs.publishing import store_once
from summarizer.services.briefs.storing import Occasion, brief_of, export_from, export_of
from summarizer.services.bulletins.arranging import editable_parts, stories_of, workspace_of
from summarizer.services.conflicts import changed_by, digest, not_what_was_seen
from summarizer.services.drafts.touches import Hand, Part, what_changed
from summarizer.services.drafts.workspace import Workspace


@dataclass(frozen=True)
class Proof:
    """A bulletin with each story worked out."""

    bulletin: Bulletin
    stories: dict[Story, Workspace]

    @property
    def digest(self) -> str:
        """One part for the bulletin itself, and one for each story."""
        places = [(story.pk, story.slot_id, one.article.revision.origin) for story, one in self.stories.items()]
        own = digest([editable_parts(self.bulletin), places])
        return ".".join([own, *(workspace.digest for workspace in self.stories.values())])

    @property
    def export(self) -> BulletinExport:
        now = timezone.now()
        stories = [export_from(one.article.revision, one.brief, now) for one in self.stories.values()]
        return _export(self.bulletin.title, self.bulletin.date, stories, now)


def proof_of(bulletin: Bulletin) -> Proof:
    bulletin = Bulletin.objects.get(pk=bulletin.pk)
    return Proof(bulletin, {story: workspace_of(story) for story in stories_of(bulletin)})


def publish(bulletin: Bulletin, seen: str, occasion: Occasion, editor: str, format: str = "") -> Edition:
    """`seen` is the digest of what the editor was shown. Each story's own history gets its entry too."""
    proof = proof_of(bulletin)
    _refuse_unless_seen(proof, seen)
    if not proof.stories:
        raise InputError("The bulletin has no stories. Tick some in the library.")
    briefs = [brief_of(workspace, occasion, editor) for workspace in proof.stories.values()]
    for story, stored in zip(proof.stories, briefs, strict=True):
        if not has_word(stored.text):
            raise InputError("“%(story)s” is empty. Keep a sentence, or take it out.", story=story.article.label)
        stored.format = format
    with transaction.atomic():
        values = {"title": proof.bulletin.title, "date": proof.bulletin.date, "occasion": occasion}
        values |= {"briefs": [store_once(stored).pk for stored in briefs], "format": format, "editor": editor}
        latest = bulletin.editions.order_by("pk").last()
        if latest and all(getattr(latest, name) == value for name, value in values.items()):
            return latest
        return bulletin.editions.create(desk_id=bulletin.desk_id, **values)


def export_of_edition(edition: Edition) -> BulletinExport:
    stored = StoredBrief.objects.select_related("revision").in_bulk(edition.briefs)
    stories = [export_of(stored[pk]) for pk in edition.briefs if pk in stored]
    return _export(edition.title, edition.date, stories, edition.created)


def _export(title: str, day: date, stories: list[Export], created: datetime) -> BulletinExport:
    with translation.override(main_language(stories)):  # the readers' language, whichever the interface is in
        return BulletinExport.of(title, formats.date_format(day, "j F Y"), stories, created)


def _refuse_unless_seen(proof: Proof, seen: str) -> None:
    pairs = zip_longest(proof.digest.split("."), seen.split("."), [None, *proof.stories.values()])
    for now, shown, workspace in pairs:
        if now != shown:
            who = changed_by(proof.bulletin.last_editor)
            if workspace and workspace.draft.touches:  # the page has no version, so only the last change is named
                who = what_changed(workspace.draft, Part, workspace.draft.version - 1, Hand(""))
            raise not_what_was_seen(who, proof.export.text)
