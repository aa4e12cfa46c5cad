import io
import re

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from summarizer.exposure import listening_on, visitor_address
from summarizer.models import (
    ApiToken,
    Article,
    Batch,
    Bulletin,
    Collection,
    Desk,
    DeskRow,
    Edition,
    Profile,
    Question,
    ReferenceSummary,
    Slot,
    Story,
    Trial,
)
from summarizer.services.articles import storing as articles
from summarizer.services.batches import uploads
from summarizer.services.operating import accounts
from tests.web.tabs import approved

pytestmark = pytest.mark.django_db
OPEN = {"/sign-in/", "/sign-out/", "/language/", "/health/", "/admin/login/"}
SECRET = "ਗੁਪਤਖ਼ਬਰ"


def needs_sign_in(response):
    return response.status_code == 302 and response.url.startswith("/sign-in/")


def test_a_laptop_needs_no_sign_in_and_shows_no_desk(client):
    response = client.get("/")
    assert response.status_code == 200
    assert "Newsroom" not in response.text


def test_another_computer_needs_sign_in(client):
    assert needs_sign_in(client.get("/", REMOTE_ADDR="192.0.2.7"))


def test_another_host_name_needs_sign_in(client, settings):
    settings.PUBLIC_HOSTS = ["news.example"]
    assert "indsum adduser" in client.get("/", follow=True).text


@pytest.mark.parametrize(
    ("host", "is_closed"), [("127.0.0.1", False), ("::1", False), ("localhost", False), ("0.0.0.0", True), ("*", True)]
)
def test_a_server_off_loopback_needs_sign_in_even_from_loopback(client, host, is_closed):
    marks = listening_on(host, lambda environ, start_response: environ)({}, None)
    assert needs_sign_in(client.get("/", **marks)) == is_closed


def test_the_first_account_takes_over_what_is_stored(client, article, password):
    accounts.add_account("ਸੰਪਾਦਕ", password)
    assert needs_sign_in(client.get(article.get_absolute_url()))
    client.post("/sign-in/", {"username": "ਸੰਪਾਦਕ", "password": password})
    assert client.get(article.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    ("proxies", "forwarded_for", "address"),
    [
        (1, "", "10.0.0.1"),
        (1, "unknown", "10.0.0.1"),
        (2, "192.0.2.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"),
        (2, "203.0.113.9", "10.0.0.1"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
    ],
)
def test_the_visitor_is_whom_the_outermost_proxy_saw(rf, settings, proxies, forwarded_for, address):
    settings.PROXIES = proxies
    assert visitor_address(rf.get("/", headers={"X-Forwarded-For": forwarded_for}, REMOTE_ADDR="10.0.0.1")) == address


def test_a_stated_proxy_needs_sign_in(client, settings):
    settings.PROXIES = 1
    assert needs_sign_in(client.get("/"))


def test_teammates_share_and_history_says_who(article, teammate):
    approved(teammate, article)
    assert "<b>teammate</b>: Approved the extract" in teammate.get(reverse("history", args=[article.pk])).text


def test_signing_in_again_leads_back_to_the_page_and_not_to_its_button(client, owner, article):
    page = f"http://testserver{article.get_absolute_url()}"
    assert (
        client.post(reverse("approve", args=[article.pk]), headers={"Referer": page}, follow=True).context["next"]
        == page
    )


def test_only_an_administrator_manages_members(owner, teammate, outsider, article, password):
    assert teammate.post("/members/", {"username": "x", "password": password}).status_code == 403
    page = reverse("member", args=[outsider.user.pk])
    owner.post(page, {"desks": [owner.desk.pk], "is_active": "on"})
    assert outsider.get(article.get_absolute_url()).status_code == 200
    owner.post(page, {"is_active": "on"})
    assert outsider.get(article.get_absolute_url()).status_code == 403
    assert "your own access" in owner.post(reverse("member", args=[owner.user.pk]), {"is_active": "on"}).text
    assert "Choose another password" in owner.post("/members/", {"username": "नवा", "password": "123"}).text


def test_a_token_is_shown_once_stored_hashed_and_revoked(owner):
    secret = owner.post(reverse("issue-token"), {"name": "CMS"}, follow=True).context["secret"]
    token = accounts.find_token(secret)
    assert secret not in str(ApiToken.objects.values().get()) + owner.get("/account/").text
    owner.post(reverse("revoke-token", args=[token.pk]))
    assert accounts.find_token(secret) is None


def routes(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, path)
        elif "(?P" not in path:
            yield path


@pytest.fixture
def every_url(owner, add):
    """Every route, with the id of every row that the owner's desk has."""
    desk, article = owner.desk, add(f"{SECRET} ਅੱਜ ਮਿਲੀ ਹੈ। ਜਾਂਚ ਜਾਰੀ ਹੈ।")
    collection = Collection.objects.create(desk=desk, name=SECRET)
    approved(owner, article)
    bulletin = Bulletin.objects.create(desk=desk, title=SECRET, date="2027-03-14")
    Story.objects.create(desk=desk, bulletin=bulletin, article=article, position=1)
    Edition.objects.create(desk=desk, bulletin=bulletin, title=SECRET, date=bulletin.date, briefs=[], occasion="saved")
    Slot.objects.create(desk=desk, name=SECRET, unit="words", amount=9)
    ReferenceSummary.objects.create(desk=desk, article=article, revision=article.revision, text=SECRET, author=SECRET)
    Question.objects.create(desk=desk, article=article, text=SECRET, passage=SECRET)
    Profile.objects.create(desk=desk, name=SECRET, model=b"", analyser_version=0, results={"shifts": []})
    Batch.objects.create(desk=desk, collection=collection, kind="summarize")
    trial = Trial.objects.create(desk=desk, collection=collection, first_profile_name=SECRET, unit="ratio", amount=1)
    brief = article.briefs.first().brief
    shown = {"first": brief, "second": brief, "is_same": True, "is_swapped": False}
    trial.judgements.create(desk=desk, article=article, revision=article.revision, editor="outsider", **shown)
    uploads.stage(desk, f"{SECRET}.csv", io.BytesIO(b"text"), 4)
    accounts.issue_token(desk, owner.user, SECRET)
    ids = {desk.pk} | {row["id"] for rows in stored().values() for row in rows}
    paths = [
        re.sub(r"<\w*:?format>", "csv" if "batches" in path or "trials" in path else "txt", path)
        for path in routes(get_resolver().url_patterns)
    ]
    return sorted({re.sub(r"<[^>]+>", str(pk), path) for path in paths for pk in ids})


def stored(**conditions):
    models = [model for model in apps.get_models() if issubclass(model, DeskRow)]
    return {model: list(model.objects.filter(**conditions).order_by("pk").values()) for model in models}


def test_a_stranger_reaches_nothing(every_url):
    before = stored()
    for url in set(every_url) - OPEN:
        for response in (Client().get(url), Client().post(url)):
            assert needs_sign_in(response) or (url.startswith("/api/") and response.status_code in (401, 404, 405)), url
    assert stored() == before


@pytest.mark.parametrize("is_administrator", [False, True])
def test_another_desks_member_sees_and_changes_nothing(every_url, owner, outsider, is_administrator):
    User.objects.filter(pk=outsider.user.pk).update(is_staff=is_administrator, is_superuser=is_administrator)
    before = stored(desk=owner.desk)
    for url in every_url:
        if url.endswith(("/sign-out/", "/logout/")) or (is_administrator and url.startswith("/members/")):
            continue
        for response in (
            outsider.get(url, {"q": SECRET[:4]}, follow=True),
            outsider.post(url, {"name": "x"}, follow=True),
        ):
            assert SECRET.encode() not in response.getvalue(), url
            if re.match(r"/(?!admin|api|members)[\w-]+/\d+/", url) and not url.startswith(
                f"/desks/{outsider.desk.pk}/"
            ):
                assert response.status_code in (404, 405) or url.startswith("/tokens/"), url
    assert not outsider.get("/library/", {"q": SECRET}).context["page"].articles
    assert stored(desk=owner.desk) == before


def test_the_admin_shows_the_users_own_desk(every_url, owner):
    pages = [owner.get(url) for url in every_url if re.fullmatch(r"/admin/summarizer/\w+/\d+/change/", url)]
    assert sum(SECRET in page.text for page in pages if page.status_code == 200) == 3
    assert owner.get("/admin/django_tasks_database/dbtaskresult/").status_code == 404


def test_the_admin_links_straight_to_the_app_and_looks_up_no_other_row(owner, article):
    page = owner.get(reverse("admin:summarizer_article_change", args=[article.pk]))
    assert f'href="{article.get_absolute_url()}"' in page.text
    assert {owner.get(f"/admin/r/{kind.pk}/{article.pk}/").status_code for kind in ContentType.objects.all()} == {404}


def test_an_administrator_renames_a_desk(owner, teammate, outsider):
    page = reverse("admin:summarizer_desk_change", args=[owner.desk.pk])
    assert page in owner.get("/members/").text
    assert "already exists" in owner.post(page, {"name": "Sport"}).text
    owner.post(page, {"name": "ਸ਼ਹਿਰ"})  # city
    teammate.post(page, {"name": "Mine"})
    assert Desk.first().name == "ਸ਼ਹਿਰ"
    assert Desk.first().members.count() == 2


def test_a_change_in_the_admin_is_in_the_history_and_the_bin_is_closed_to_it(owner, article):
    page = reverse("admin:summarizer_article_change", args=[article.pk])
    owner.post(page, {"label": article.label, "kind": "story"})
    assert "<b>owner</b>: Edited the article" in owner.get(reverse("history", args=[article.pk])).text
    articles.move_to_bin(article, "owner")
    assert owner.post(page, {"label": article.label, "kind": "news"}).status_code == 403
    assert Article.objects.get().kind == "story"
