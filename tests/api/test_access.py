from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from summarizer.api.schema import api as ninja_api
from summarizer.api.urls import urlpatterns
from summarizer.models import ApiToken, Event, Profile
from summarizer.services.operating.accounts import issue_token

PATHS = ninja_api.get_openapi_schema()["paths"]
ROUTES = [(method.upper(), path.removeprefix("/api")) for path, methods in PATHS.items() for method in methods]


def stored_rows():
    models = [model for model in apps.get_app_config("summarizer").get_models() if model is not ApiToken]
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def body_for(method, path):
    needed = {
        "references": {"text": "ਨਦੀ ਚੜ੍ਹ ਗਈ।"},
        "extract": {"version": 0},
        "approve": {"digest": ""},
        "export": {"digest": ""},
    }
    return needed.get(path.rpartition("/")[2], {}) if method in ("POST", "PATCH") else None


def test_the_schema_lists_every_route():
    listed = {operation["operationId"] for methods in PATHS.values() for operation in methods.values()}
    assert {pattern.name for pattern in urlpatterns} - listed <= {"openapi-view", "openapi-json", "api-root"}


def test_every_route_refuses_a_stranger_a_revoked_token_and_a_session(ids, caller, owner):
    revoked = caller(issue_token(owner.desk, owner.user, "Old"))
    revoked.get("/articles")
    owner.post(f"/tokens/{ApiToken.objects.get(name='Old').pk}/revoke/")
    with_session = caller()
    with_session.client.cookies = owner.cookies
    before = stored_rows()
    for stranger in (caller(), revoked, with_session):
        for method, path in ROUTES:
            response = stranger.send(method, path.format(**ids), body_for(method, path))
            stranger.read(response, 401)
            assert response["WWW-Authenticate"] == "Bearer"
    assert stored_rows() == before


def test_no_route_shows_or_changes_another_desks_work(ids, api, caller, outsider):
    other, before = caller(issue_token(outsider.desk, outsider.user, "Sport")), stored_rows()
    for method, path in ROUTES:
        if (method, path) == ("POST", "/bulletins"):
            other.post(path, 404, add=[ids["article_id"]])
            continue
        response = other.send(method, path.format(**ids), body_for(method, path))
        if "{" in path:
            missing = other.send(method, path.format(**dict.fromkeys(ids, 10**6)), body_for(method, path))
            assert other.read(response, 404) == other.read(missing, 404)
        elif method == "GET":
            ours, theirs = ({item["id"] for item in by.get(path)["items"]} for by in (api, other))
            assert ours
            assert not ours & theirs
    assert stored_rows() == before


def test_every_route_that_another_desk_cannot_find_is_there_for_its_own(ids, api):
    for method, path in sorted(ROUTES, key=lambda route: route[0] == "DELETE"):
        if "{" in path:
            status = api.send(method, path.format(**ids), body_for(method, path)).status_code
            # A digest is of no text, and a follow-up needs an approved brief.
            is_refused = "digest" in (body_for(method, path) or {}) or "/follow-ups/" in path
            assert status == 409 if is_refused else status < 300, path


def test_another_desks_ids_are_not_found_in_a_query_or_body(ids, caller, outsider, text):
    other = caller(issue_token(outsider.desk, outsider.user, "Sport"))
    other.get("/articles", 404, collection=ids["collection_id"])
    other.get("/batches", 404, collection=ids["collection_id"])
    other.post("/summarize", 404, text=text, profile=Profile.objects.get().pk)
    assert other.get("/articles", q="ਪਾਣੀ")["items"] == []  # water


def test_a_token_stops_when_its_user_leaves_the_desk(api, owner):
    api.get("/articles")
    owner.user.desks.clear()
    api.get("/articles", 401)


def test_history_names_the_tokens_user_and_not_the_sessions(api, teammate, text):
    api.client.cookies = teammate.cookies
    api.post("/articles", 201, text=text)
    assert Event.objects.get().editor == "owner"


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://example.org"}])
def test_a_laptop_takes_its_key_as_a_token(desk, caller, text, headers, settings):
    caller(settings.ACCESS_KEY, **headers).post("/articles", 201, text=text)
    assert Event.objects.values_list("desk", "editor").get() == (desk.pk, "")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "http://testserver:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Authorization": "Bearer indsum_unknown"}, 401),
        ({"Authorization": "Bearer"}, 401),
        ({"Authorization": "Basic b3duZXI="}, 401),
    ],
)
def test_a_laptop_refuses_other_sites_and_bad_tokens(desk, client, caller, headers, status):
    visitor = caller(**headers)
    visitor.client.cookies = client.cookies
    for method, path in ROUTES:
        address = "/".join("1" if "{" in part else part for part in path.split("/"))
        visitor.read(visitor.send(method, address), status)


def test_a_public_host_needs_a_token_even_without_accounts(desk, caller, settings):
    settings.PUBLIC_HOSTS = ["news.example.org"]
    caller(settings.ACCESS_KEY).get("/articles", 401)


def test_a_token_works_from_any_site(owner, caller):
    caller(issue_token(owner.desk, owner.user, "CMS"), Origin="https://example.org").get("/articles")


def test_the_schema_opens_to_a_token_or_a_session_and_the_docs_to_a_session(api, caller, owner):
    assert api.get("/openapi.json")["security"] == [{"token": []}]
    assert owner.get("/api/openapi.json").status_code == owner.get("/api/docs").status_code == 200
    caller().get("/openapi.json", 401)
    caller("indsum_unknown").get("/openapi.json", 401)
    assert Client().get("/api/docs").url.startswith("/sign-in/")


def test_each_token_has_its_requests_a_minute(api, caller, owner, settings, monkeypatch):
    settings.API_REQUESTS_PER_MINUTE = 2
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, 1, 9, 0, 45, tzinfo=UTC))
    api.get("/articles")
    api.get("/batches")
    refused = api.send("GET", "/articles")
    assert "2 requests a minute" in api.read(refused, 429)
    assert refused["Retry-After"] == "15"
    caller(issue_token(owner.desk, owner.user, "Another")).get("/articles")
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, 1, 9, 1, 0, tzinfo=UTC))
    api.get("/articles")
