"""Wrong passwords, switching a member off, and the admin's recent actions."""

import io
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db.models import F
from django.test import Client
from django.urls import reverse

from summarizer.models import ApiToken, WrongPassword
from summarizer.services.operating import accounts

pytestmark = pytest.mark.usefixtures("teammate")
NEW = "quite another phrase"
LOCKED = [200] * 4 + [429]


def guess(browser, password, forwarded_for=None, peer="127.0.0.1", name="teammate", page="/sign-in/"):
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    return browser.post(page, {"username": name, "password": password}, headers=headers, REMOTE_ADDR=peer).status_code


def let_pass(minutes):
    WrongPassword.objects.update(created=F("created") - timedelta(minutes=minutes))


def flood():
    """A guesser who drops cookies and forges addresses."""
    return [guess(Client(), "wrong", f"192.0.2.{n}") for n in range(40)]


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/"])
def test_five_wrong_passwords_lock_that_name_for_fifteen_minutes(client, password, path):
    assert [guess(client, "wrong", page=path) for _ in range(5)] == LOCKED
    locked = client.post(path, {"username": " teammate", "password": password})
    assert (locked.status_code, "Try again in 15 minutes" in locked.text) == (429, True)
    assert guess(client, password, name="owner") == 302
    let_pass(15)
    assert guess(client, password) == 302


def test_an_unknown_name_is_answered_alike_and_not_stored(client):
    assert [guess(client, "wrong", name="my password") for _ in range(5)] == LOCKED
    assert "my password" not in str(list(WrongPassword.objects.values()))


def test_the_right_password_starts_the_count_again(client, password):
    for _ in range(3):
        assert [guess(client, word) for word in ["wrong"] * 4 + [password]] == [200] * 4 + [302]


@pytest.mark.parametrize(
    ("proxies", "peer"), [(0, "127.0.0.1"), (0, "::1"), (0, ""), (1, "127.0.0.1"), (1, "10.0.0.1")]
)
def test_a_stranger_locks_out_only_their_own_address(password, settings, proxies, peer):
    settings.PROXIES = proxies
    assert [guess(Client(), "wrong", f"192.0.2.{n}, 203.0.113.9", peer) for n in range(50)] == LOCKED + [429] * 45
    assert guess(Client(), password, "203.0.113.9", peer) == 429
    assert guess(Client(), password, "198.51.100.4", peer) == 302


@pytest.mark.parametrize("proxies", [0, 1])
def test_where_the_proxy_names_nobody_a_stranger_locks_out_only_their_own_browser(client, password, settings, proxies):
    settings.PROXIES = proxies
    assert [guess(client, "wrong") for _ in range(50)] == LOCKED + [429] * 45
    assert guess(Client(), password) == 302


def test_a_visitor_who_comes_directly_gains_nothing_by_forging():
    assert [guess(Client(), "wrong", f"192.0.2.{n}", peer="203.0.113.9") for n in range(5)] == LOCKED


def test_a_guesser_who_poses_as_many_is_slowed_to_one_a_minute(password):
    assert flood() == [200] * 29 + [429] * 11
    assert guess(Client(), password) == 429
    let_pass(1)
    flood()
    assert WrongPassword.objects.count() == 31
    let_pass(1)
    assert guess(Client(), password) == 302


def test_no_flood_locks_out_a_browser_that_has_signed_in(client, teammate, password):
    guess(client, password)
    teammate.get("/")  # signed in by other means, as under an earlier release
    flood()
    for browser in (client, teammate):
        browser.post("/sign-out/")
        assert guess(browser, password) == 302
    assert [guess(client, "wrong") for _ in range(5)] == LOCKED


def test_one_accounts_pass_is_no_use_for_another(owner, teammate, password):
    mine, theirs = (next(c for c in one.get("/").cookies.values() if "pass" in c.key) for one in (owner, teammate))
    flood()
    owner.cookies[theirs.key] = mine.value
    assert guess(owner, password) == 429


@pytest.mark.parametrize("command", ["unlock", "axes_reset_username"])
def test_unlock_lifts_the_lock_and_its_page_outlasts_a_flood(client, password, command):
    flood()
    call_command(command, "teammate", stdout=(printed := io.StringIO()), stderr=io.StringIO())
    assert guess(Client(), password) == 302
    flood()
    assert [guess(client, word, page=printed.getvalue().strip()) for word in ("wrong", password)] == [200, 302]


@pytest.mark.parametrize("way", ["administrator", "own page", "model"])
def test_a_new_password_lifts_a_lock(client, owner, teammate, password, way):
    assert [guess(client, "wrong") for _ in range(5)] == LOCKED
    if way == "administrator":
        accounts.set_password(teammate.user, NEW)
    elif way == "own page":
        teammate.post("/account/", {"old_password": password, "new_password1": NEW, "new_password2": NEW})
    else:  # as `changepassword` does
        teammate.user.set_password(NEW)
        teammate.user.save()
    assert guess(client, NEW) == 302


def switch(owner, member, is_active):
    page = reverse("member", args=[member.user.pk])
    form = owner.get(page).context["form"]
    hidden = {field.name: field.value() or "" for field in form.hidden_fields()}
    owner.post(page, {**hidden, "desks": [member.desk.pk], **({"is_active": "on"} if is_active else {})})
    assert User.objects.get(pk=member.user.pk).is_active == is_active


@pytest.mark.parametrize("by_earlier_release", [False, True])
def test_switching_a_member_back_on_revives_nothing(owner, teammate, password, by_earlier_release):
    theirs, kept = (accounts.issue_token(one.desk, one.user, "CMS") for one in (teammate, owner))
    if by_earlier_release:
        User.objects.filter(pk=teammate.user.pk).update(is_active=False)
    else:
        switch(owner, teammate, is_active=False)
    switch(owner, teammate, is_active=True)
    assert (teammate.get("/").status_code, accounts.find_token(theirs)) == (302, None)
    assert (owner.get("/").status_code, bool(accounts.find_token(kept))) == (200, True)
    assert guess(teammate, password) == 302


def test_an_upgrade_revokes_for_those_already_switched_off(teammate):
    accounts.issue_token(teammate.desk, teammate.user, "CMS")
    User.objects.filter(pk=teammate.user.pk).update(is_active=False)
    call_command("upgrade")
    assert (ApiToken.objects.count(), Session.objects.count()) == (0, 1)


def test_recent_actions_show_no_other_desks_headline(owner, outsider, article):
    owner.post(reverse("admin:summarizer_article_change", args=[article.pk]), {"label": article.label, "kind": "story"})
    owner.get("/admin/")  # shows the message about the change
    assert article.label in owner.get("/admin/").text
    owner.user.desks.set([outsider.desk])
    assert article.label not in owner.get("/admin/").text
