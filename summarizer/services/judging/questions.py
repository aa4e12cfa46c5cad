"""The keywords and questions that an editor sets for the paper's two tasks."""

from django.db import transaction

from summarizer.engine import Document, InputError
from summarizer.engine.evaluation import Question as AskedQuestion
from summarizer.engine.evaluation import question_task
from summarizer.models import Article, Event, Question
from summarizer.services.articles import history


@transaction.atomic
def set_keywords(article: Article, keywords: str, editor: str) -> None:
    Article.objects.filter(pk=article.pk).update(keywords=keywords)
    history.record(article, Event.Action.TASKS_EDITED, editor)


def add_question(article: Article, document: Document, text: str, passage: str, editor: str) -> None:
    if question_task(document, [AskedQuestion(text, passage)]).score([]).absent:
        raise InputError("The article does not have that passage. Copy the answer from the article.")
    with transaction.atomic():
        Question.objects.create(desk_id=article.desk_id, article=article, text=text, passage=passage)
        history.record(article, Event.Action.TASKS_EDITED, editor)


@transaction.atomic
def delete_question(question: Question, editor: str) -> None:
    history.record(question.article, Event.Action.TASKS_EDITED, editor)
    question.delete()
