"""Who changed what."""

from datetime import timedelta

from django.utils import timezone

from summarizer.models import Article, Event

# A drag of the slider or an autosave is no event of its own: a run of them is one.
_RUNS = {Event.Action.TUNED, Event.Action.MARKED, Event.Action.WROTE}
_ONE_SITTING = timedelta(minutes=15)


def record(article: Article, action: Event.Action, editor: str) -> None:
    now = timezone.now()
    if action in _RUNS:
        run = article.events.filter(action=action, editor=editor, created__gt=now - _ONE_SITTING)
        if run.update(created=now):
            return
    Event.objects.create(desk_id=article.desk_id, article=article, action=action, editor=editor)
