"""The keywords and questions that an editor sets for the paper's two tasks."""

from functools import partial

from django.db import transaction

from summarizer.engine import Document, InputError
from summarizer.engine.evaluation import Question as AskedQuestion
from summarizer.engine.evaluation import question_task
from summarizer.models import Article, Event, Question
from summarizer.services.articles import guards, history
from summarizer.services.conflicts import own_changes


@transaction.atomic
def set_keywords(article: Article, keywords: str, editor: str, version: str | None = None) -> None:
    stored = {"keywords": guards.lock(article).keywords}
    last_editor = partial(history.last_editor, article, Event.Action.TASKS_EDITED)
    if own_changes(stored, {"keywords": keywords}, version, last_editor):
        Article.objects.filter(pk=article.pk).update(keywords=keywords)
        history.record(article, Event.Action.TASKS_EDITED, editor)


def add_question(article: Article, document: Document, text: str, passage: str, editor: str) -> None:
    if question_task(document, [AskedQuestion(text, passage)]).score([]).absent:
        raise InputError("The article does not have that passage. Copy the answer from the article.")
    with transaction.atomic():
        guards.lock(article)
        Question.objects.create(desk_id=article.desk_id, article=article, text=text, passage=passage)
        history.record(article, Event.Action.TASKS_EDITED, editor)


@transaction.atomic
def delete_question(question: Question, editor: str) -> None:
    history.record(guards.lock(question.article), Event.Action.TASKS_EDITED, editor)
    question.delete()
