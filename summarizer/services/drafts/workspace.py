"""A draft, worked out: its sentences, its extract, and the brief that would go out."""

from dataclasses import dataclass, replace
from functools import cached_property

from summarizer.engine import Brief, Document, InputError, Role, Sentence, Summary
from summarizer.engine.methods import DEFAULT_METHOD
from summarizer.engine.methods.learned import judge_of
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.ranking import Ranking
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.selection import Length, Pins, Selector
from summarizer.engine.summary import extract, extract_by
from summarizer.models import Article, Draft, Event, Profile, Slot, StoredBrief
from summarizer.models.drafts import SLOT
from summarizer.services.articles import history, recent
from summarizer.services.conflicts import digest
from summarizer.services.drafts.marks import Marks
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.touches import Hand, Part, touch
from summarizer.services.judging.profiles import profile_in_use

NO_SLOT = 0  # in place of an id


@dataclass(frozen=True)
class Workspace:
    article: Article
    draft: Draft

    @property
    def slot_id(self) -> int:
        return self.draft.slot_id or NO_SLOT

    @property
    def settings(self) -> Settings:
        draft = self.draft
        length = draft.slot.length if draft.slot and draft.unit == SLOT else Length(draft.unit, draft.amount)
        return Settings(length, draft.method, draft.profile, draft.focus)

    @cached_property
    def marks(self) -> Marks:
        return Marks.from_json(self.draft.marks)

    @property
    def keeps_datelines(self) -> bool:
        return not self.draft.slot or self.draft.slot.keeps_datelines

    @property
    def corrections(self) -> Corrections | None:
        return self.marks.corrections(self.draft.stories, self.keeps_datelines)

    @cached_property
    def analysed(self) -> recent.Analysed:
        return recent.analysed(self.article.revision, self.corrections)

    @property
    def document(self) -> Document:
        return self.analysed.document

    @cached_property
    def ranking(self) -> Ranking:
        return self.analysed.once(Ranking, self.settings.ranker, self.draft.focus)

    @property
    def judge(self) -> Judge:
        """For the checks: the one that chose the extract, if the default method did."""
        is_chosen = not self.approved and self.draft.method == DEFAULT_METHOD
        return self.analysed.once(judge_of, self.ranking.chooser if is_chosen else None)

    @cached_property
    def pins(self) -> Pins:
        """The editor's own, and the datelines that the slot leaves out."""
        pins = self.marks.pins(self.document)
        if self.keeps_datelines:
            return pins
        datelines = {sentence.index for sentence in self.document.sentences if sentence.role == Role.DATELINE}
        return Pins(pins.kept, {*pins.dropped, *datelines}.difference(pins.kept))

    @cached_property
    def selector(self) -> Selector:
        return Selector(self.ranking, self.pins)

    @cached_property
    def summary(self) -> Summary:
        """What the method chooses today."""
        length, pins, slot = self.settings.length, self.pins, self.draft.slot
        first = self.document.sentences[0]
        is_headline_apart = slot and slot.headline_limit and self.draft.unit == SLOT and first.role == Role.HEADLINE
        if not is_headline_apart or first.index in pins.dropped:
            return extract_by(self.selector, length)
        body = extract(self.ranking, length, Pins({*pins.kept} - {first.index}, {*pins.dropped, first.index}))
        sentences = (first, *body.sentences)
        return replace(body, sentences=sentences, brief=Brief.of_sentences(self.document, sentences))

    @property
    def approved(self) -> StoredBrief | None:
        return self.draft.approval

    @property
    def status(self) -> Article.Status:
        return Article.Status.APPROVED if self.approved else Article.Status.DRAFT

    @property
    def brief(self) -> Brief:
        """What the page shows and what goes out. An approved one stands whatever has become of its method."""
        return self.approved.brief if self.approved else self.draft.edited or self.summary.brief

    @cached_property
    def chosen(self) -> tuple[Sentence, ...]:
        """The highlighted sentences. Beside an edited text they follow the slider, as an offer."""
        if self.approved and not self.draft.edited:
            return tuple(self.document.sentences[n] for n in sorted(self.document.sentences_at(self.brief.spans)))
        return self.summary.sentences

    @property
    def digest(self) -> str:
        return digest(self.brief.to_json())


def open_workspace(article: Article, slot_id: int | None = None) -> Workspace:
    """As it is stored now, for a slot or NO_SLOT, or else for the one that the article opens at."""
    return workspace_for(Article.objects.get(pk=article.pk), slot_id)


def workspace_for(article: Article, slot_id: int | None = None) -> Workspace:
    """The same, for an article that has only just been read."""
    wanted = article.slot_id if slot_id is None else slot_id or None
    draft = article.drafts.select_related("slot", "profile", "approval").filter(slot=wanted).first()
    return Workspace(article, draft or _new_draft(article, wanted))


def blank_draft(article: Article, slot: Slot | None, profile: Profile | None) -> Draft:
    draft = Draft(desk_id=article.desk_id, article=article, method=DEFAULT_METHOD, profile=profile)
    if slot:
        draft.slot, draft.unit = slot, SLOT
    return draft


def _new_draft(article: Article, slot_id: int | None) -> Draft:
    """It is stored once someone changes it. What was put right for another slot holds for this one too."""
    slot = Slot.objects.filter(desk_id=article.desk_id, pk=slot_id).first() if slot_id else None
    if slot_id and not slot:
        raise InputError("The desk has no such slot.")
    other = article.drafts.order_by("version").last()
    draft = blank_draft(article, slot, other.profile if other else profile_in_use(article.desk_id))
    if other:
        draft.method, draft.stories = other.method, other.stories
        draft.marks = Marks.from_json(other.marks).without_pins().to_json()
    if edits := article.revisions.filter(pk__lt=article.revision.pk).count():
        draft.version = edits - 1  # as if it had been there for each, so that a version tells the text that was read
        touch(draft, [Part.ARTICLE], Hand(history.last_editor(article, Event.Action.REVISED)))
    return draft


def document_of(article: Article) -> Document:
    """The article's sentences, with the editors' corrections."""
    return open_workspace(article).document
