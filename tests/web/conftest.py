import pytest
from django.urls import reverse

from summarizer.models import Article
from summarizer.services.drafts import working as drafts


@pytest.fixture
def reopen():
    return lambda article: drafts.open_workspace(Article.objects.get(pk=article.pk))


@pytest.fixture
def press(client, reopen):
    """Post an article's controls as a freshly loaded page would, with any values changed."""

    def post(article, name, *route, by=client, **values):
        draft = reopen(article).draft
        controls = {
            "revision": draft.article.revision.pk,
            "state": drafts.state_of(draft),
            "version": draft.text_version,
            "method": draft.method,
            "percent": round(100 * draft.amount) if draft.unit == "ratio" else 30,
        }
        return by.post(reverse(name, args=[article.pk, *route]), controls | values)

    return post
