import logging

import pytest
from django.test import Client

from indsum_site.logs import TextlessFormatter
from summarizer.models import Article
from summarizer.services.operating.accounts import add_account

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=ਕੁੰਜੀ"])
def test_without_the_key_a_page_says_where_the_link_is(article, settings, query):
    response = Client().get(article.get_absolute_url() + query, follow=True)
    assert (response.status_code, "indsum serve" in response.text) == (403, True)
    assert article.label not in response.text
    assert settings.ACCESS_KEY not in response.text


def test_without_the_key_nothing_is_stored_and_the_api_is_closed(sample):
    assert Client().post("/", {"text": sample("pa-news")}).status_code == 403
    assert not Article.objects.exists()
    assert Client().get("/api/articles").status_code == Client().get("/api/openapi.json").status_code == 401
    assert Client().get("/library/", headers={"HX-Request": "true"})["HX-Redirect"] == "/"
    assert "indsum serve" in Client().get("/sign-in/", follow=True).text


def test_the_link_sets_a_lasting_cookie_and_leaves_the_address(settings):
    browser = Client()
    response = browser.get("/library/", {"key": settings.ACCESS_KEY, "q": "rain"})
    (cookie,) = response.cookies.values()
    assert response.url == "/library/?q=rain"
    assert (cookie["max-age"], cookie["httponly"], cookie["samesite"]) == (400 * 24 * 3600, True, "Lax")
    assert browser.get(response.url).status_code == 200


def test_an_account_makes_the_key_worthless(client, settings, password):
    add_account("owner", password)
    assert client.get("/", {"key": settings.ACCESS_KEY}, follow=True).redirect_chain[-1][0] == "/sign-in/?next=/"
    assert client.get("/api/articles").status_code == 401
    assert client.get("/api/articles", headers={"Authorization": f"Bearer {settings.ACCESS_KEY}"}).status_code == 401


def test_two_installations_keep_a_cookie_each(client, settings):
    first, settings.ACCESS_KEY = settings.ACCESS_KEY, "another installation's"
    assert client.get("/").status_code == 403
    assert client.get("/", {"key": settings.ACCESS_KEY}, follow=True).status_code == 200
    settings.ACCESS_KEY = first
    assert client.get("/").status_code == 200


def test_a_logged_request_loses_its_query():
    record = logging.makeLogRecord({"msg": '"%s" 500', "args": ("GET /?key=hush HTTP/1.1",)})
    assert TextlessFormatter().format(record) == '"GET / HTTP/1.1" 500'
