"""A desk's fitted profiles: what each learned, and which is in use."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from summarizer.models import Profile
from summarizer.services.judging import profiles
from summarizer.views import charts
from summarizer.views.access import DeskRequest, own


@require_safe
def index(request: DeskRequest) -> HttpResponse:
    found = Profile.objects.of(request.desk).defer("model").select_related("collection")
    listed = [(profile, charts.bars(profile.results["shifts"]), profiles.is_outdated(profile)) for profile in found]
    return render(request, "collections/profiles.html", {"profiles": listed})


@require_POST
def use(request: DeskRequest, pk: int | None = None) -> HttpResponse:
    profiles.use_profile(request.desk, own(request, Profile, pk) if pk is not None else None)
    return redirect("profiles")


@require_POST
def delete(request: DeskRequest, pk: int) -> HttpResponse:
    own(request, Profile, pk).delete()
    return redirect("profiles")
