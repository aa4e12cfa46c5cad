"""Who changed what."""

from datetime import timedelta
from itertools import takewhile

from django.utils import timezone

from summarizer.models import Article, Event

# A drag of the slider or an autosave is no event of its own: a run of them is one.
_RUNS = {Event.Action.TUNED, Event.Action.MARKED, Event.Action.WROTE}
_ONE_SITTING = timedelta(minutes=15)


def record(article: Article, action: Event.Action, editor: str) -> None:
    if action in _RUNS and (run := next((e for e in _sitting(article, editor) if e.action == action), None)):
        run.created = timezone.now()
        run.save(update_fields=["created"])
    else:
        Event.objects.create(desk_id=article.desk_id, article=article, action=action, editor=editor)


def last_editor(article: Article, *actions: Event.Action) -> str:
    event = article.events.filter(action__in=actions).order_by("created").last()
    return event.editor if event else ""


def _sitting(article: Article, editor: str) -> list[Event]:
    """The editor's latest runs, back to anything else that happened: a colleague's change, an approval or a copy."""
    stored = article.briefs.order_by("-pk").values_list("created", flat=True)[:1]
    since = max([timezone.now() - _ONE_SITTING, *stored])
    latest = article.events.filter(created__gt=since).order_by("-created")[: len(_RUNS)]
    return list(takewhile(lambda event: event.editor == editor and event.action in _RUNS, latest))
