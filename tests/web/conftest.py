from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse

from summarizer.formats import Origin, read_text
from summarizer.models import Bulletin
from summarizer.services.articles.storing import add_article, check_text
from tests.web.sheets import LINK, Sheet
from tests.web.tabs import Tab


@pytest.fixture
def tab(client, article):
    return Tab(client, article)


@pytest.fixture
def two(owner, teammate, article):
    """The same article, opened at the same moment by two editors."""
    return Tab(owner, article), Tab(teammate, article)


@pytest.fixture
def articles(desk, add, sample):
    linked = add_article(desk, check_text(replace(read_text(sample("pa-news")), origin=Origin(LINK))), "")
    return [add(sample("pa-story")), add(sample("mr-news")), linked]


@pytest.fixture
def sheet(client, articles):
    client.post(reverse("new-bulletin"), {"articles": [article.pk for article in articles]})
    Bulletin.objects.update(title="ਸਵੇਰ", date=date(2027, 3, 14))  # morning
    return Sheet(client, Bulletin.objects.get())
