"""The sign-in page, and the pass that a signed-in browser is given."""

from datetime import timedelta
from math import ceil
from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin

from summarizer.services.operating.accounts import needs_sign_in
from summarizer.services.operating.guesses import Guesser, remember_browser


class SignInForm(AuthenticationForm):
    guesser: Guesser | None = None

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        name = self.cleaned_data["username"]
        self.guesser = Guesser.of(self.request, name)
        if not self.guesser.take_turn(name):
            raise self.get_invalid_login_error()
        super().clean()
        self.guesser.was_right()
        return self.cleaned_data


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().get(request, *args, **kwargs) if needs_sign_in(request) else redirect("paste")

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, has_accounts=User.objects.exists())

    def form_invalid(self, form: Any) -> HttpResponse:
        if not (wait := form.guesser and form.guesser.wait()):
            return super().form_invalid(form)
        context = {"minutes": ceil(wait / timedelta(minutes=1))}
        response = render(self.request, "accounts/locked_out.html", context, status=429)
        response["Retry-After"] = ceil(wait.total_seconds())
        return response


class PassMiddleware(MiddlewareMixin):
    """On any page, since a browser may have changed its password or have signed in under an earlier release."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code < 400 and request.session.accessed and request.user.is_authenticated:
            remember_browser(request, response, request.user)
        return response
