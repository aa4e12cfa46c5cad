"""An editor's own account, and an administrator's list of desks and members."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from summarizer.forms.accounts import AccountForm, MemberForm, NameForm
from summarizer.models import ApiToken, Desk
from summarizer.services.conflicts import version_of
from summarizer.services.operating import accounts
from summarizer.views.access import DeskRequest, own, without_desk


def for_administrators(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: DeskRequest, **route: Any) -> HttpResponse:
        if not _user(request).is_superuser:
            raise PermissionDenied
        return view(request, **route)

    return without_desk(guarded)


@without_desk
@login_required
@require_http_methods(["GET", "POST"])
def account(request: DeskRequest) -> HttpResponse:
    form = PasswordChangeForm(_user(request), request.POST or None, label_suffix="")
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.info(request, _("The password is changed."))
        return redirect("account")
    tokens = ApiToken.objects.of(request.desk).filter(user=_user(request)) if request.desks else []
    secret = request.session.pop("new_token", "")
    context = {"form": form, "tokens": tokens, "token_form": NameForm(), "secret": secret}
    return render(request, "accounts/account.html", context, status=400 if form.errors else 200)


@login_required
@require_POST
def issue_token(request: DeskRequest) -> HttpResponse:
    name = NameForm(request.POST).require_valid()["name"]
    request.session["new_token"] = accounts.issue_token(request.desk, _user(request), name)  # until it is shown
    return redirect("account")


@login_required
@require_POST
def revoke_token(request: DeskRequest, pk: int) -> HttpResponse:
    own(request, ApiToken, pk, user=request.user).delete()
    return redirect("account")


@login_required
@require_POST
def switch_desk(request: DeskRequest, pk: int) -> HttpResponse:
    request.session["desk"] = get_object_or_404(_user(request).desks, pk=pk).pk
    return redirect("library")


@for_administrators
@require_http_methods(["GET", "POST"])
def members(request: DeskRequest) -> HttpResponse:
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with form.showing_refusals():
            return redirect("member", accounts.add_account(**form.cleaned_data).pk)
    context = {
        "form": form,
        "desk_form": NameForm(auto_id="desk_%s"),
        "desks": Desk.objects.all(),
        "users": User.objects.order_by("username").prefetch_related("desks"),
    }
    return render(request, "accounts/members.html", context, status=400 if form.errors else 200)


@for_administrators
@require_POST
def add_desk(request: DeskRequest) -> HttpResponse:
    Desk.objects.get_or_create(name=NameForm(request.POST).require_valid()["name"])
    return redirect("members")


@for_administrators
@require_http_methods(["GET", "POST"])
def member(request: DeskRequest, pk: int) -> HttpResponse:
    user = get_object_or_404(User, pk=pk)
    access = accounts.access_of(user)
    initial = access | {"desks": user.desks.all(), "version": version_of(access)}
    form = MemberForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with form.showing_refusals():
            accounts.change_account(user, by=_user(request), **form.cleaned_data)
            return redirect("members")
    return render(request, "accounts/member.html", {"form": form, "member": user}, status=form.http_status)


def _user(request: DeskRequest) -> User:
    return cast(User, request.user)
