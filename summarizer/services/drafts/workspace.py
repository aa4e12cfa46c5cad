"""A draft, worked out: its sentences, its extract, and the brief that would go out."""

from dataclasses import dataclass
from functools import cached_property

from summarizer.engine import Brief, Document, Sentence, Summary
from summarizer.engine.methods import DEFAULT_METHOD
from summarizer.engine.ranking import Ranking
from summarizer.engine.selection import Length, Pins
from summarizer.engine.summary import extract
from summarizer.models import Article, Draft, StoredBrief
from summarizer.services.articles import recent
from summarizer.services.conflicts import digest
from summarizer.services.drafts.marks import Marks
from summarizer.services.drafts.settings import Settings
from summarizer.services.judging.profiles import profile_in_use


@dataclass(frozen=True)
class Workspace:
    article: Article
    draft: Draft

    @property
    def settings(self) -> Settings:
        draft = self.draft
        return Settings(Length(draft.unit, draft.amount), draft.method, draft.profile, draft.focus)

    @cached_property
    def marks(self) -> Marks:
        return Marks.from_json(self.draft.marks)

    @cached_property
    def analysed(self) -> recent.Analysed:
        return recent.analysed(self.article.revision, self.marks.corrections(self.draft.stories))

    @property
    def document(self) -> Document:
        return self.analysed.document

    @cached_property
    def ranking(self) -> Ranking:
        return self.analysed.once(Ranking, self.settings.ranker, self.draft.focus)

    @cached_property
    def pins(self) -> Pins:
        return self.marks.pins(self.document)

    @cached_property
    def summary(self) -> Summary:
        """What the method chooses today."""
        return extract(self.ranking, self.settings.length, self.pins)

    @property
    def approved(self) -> StoredBrief | None:
        return self.article.approval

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


def new_draft(article: Article) -> Draft:
    return Draft(
        desk_id=article.desk_id, article=article, method=DEFAULT_METHOD, profile=profile_in_use(article.desk_id)
    )


def open_workspace(article: Article) -> Workspace:
    """As it is stored now. An imported article has no stored draft until someone changes it."""
    article = Article.objects.select_related("draft__profile", "approval").get(pk=article.pk)
    return Workspace(article, getattr(article, "draft", None) or new_draft(article))


def document_of(article: Article) -> Document:
    """The article's sentences, with the editors' corrections."""
    return open_workspace(article).document
