"""Changes made on a bulletin's page. Each is a plain form, which static/js/arranging.js sends in the background."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from summarizer.engine import InputError
from summarizer.engine.selection import Length
from summarizer.forms.bulletins import (
    MoveForm,
    PutBackForm,
    SentencesForm,
    StoryForm,
    ToSlotForm,
    WordsForm,
)
from summarizer.models import Bulletin, Slot, Story
from summarizer.services.bulletins import arranging
from summarizer.services.messages import translated
from summarizer.views import bulletin_page
from summarizer.views.access import DeskRequest, own
from summarizer.views.stamps import hand_of

Step = Callable[[DeskRequest, Bulletin], str | None]  # it may return a notice


def _step(step: Step) -> Callable[[DeskRequest, int], HttpResponse]:
    """The answer is all the stories as they now stand, with the cause if the change was refused."""

    @require_POST
    @wraps(step)
    def view(request: DeskRequest, pk: int) -> HttpResponse:
        bulletin = own(request, Bulletin, pk)
        try:
            notice, refusal = step(request, bulletin), None
        except InputError as error:
            notice, refusal = None, translated(error.message)
        if not request.htmx:
            return _back_to_page(request, bulletin, notice or refusal)
        context = bulletin_page.stories_context(request, bulletin)
        return render(request, "bulletins/stories.html", context | {"notice": notice, "refusal": refusal})

    return view


@_step
def slot_for_all(request: DeskRequest, bulletin: Bulletin) -> str | None:
    return _left_alone(arranging.set_slot_for_all(bulletin, _slot(request, bulletin), hand_of(request)))


@_step
def words_for_all(request: DeskRequest, bulletin: Bulletin) -> str | None:
    length = Length("words", WordsForm(request.POST).require_valid()["words"])
    return _left_alone(arranging.set_length_for_all(bulletin, length, hand_of(request)))


@_step
def slot(request: DeskRequest, bulletin: Bulletin) -> None:
    arranging.set_slot(_story(request, bulletin), _slot(request, bulletin), request.editor)


@_step
def move(request: DeskRequest, bulletin: Bulletin) -> None:
    arranging.move_story(_story(request, bulletin), MoveForm(request.POST).require_valid()["before"], request.editor)


@_step
def change(request: DeskRequest, bulletin: Bulletin) -> str | None:
    wanted = SentencesForm(request.POST, request.desk).change()
    changed = arranging.change_story(_story(request, bulletin), wanted, hand_of(request))
    return _("This extract was changed elsewhere too, and the page now shows that.") if changed.meanwhile else None


@_step
def take_out(request: DeskRequest, bulletin: Bulletin) -> None:
    with suppress(arranging.GoneError):  # as after a double click
        bulletin_page.remember_place(request, arranging.remove_story(_story(request, bulletin), request.editor))


@_step
def put_back(request: DeskRequest, bulletin: Bulletin) -> None:
    """Nothing is left to do if it is back already."""
    article_id = PutBackForm(request.POST).require_valid()["article"]
    if vacancy := bulletin_page.vacant_places(request, bulletin).get(article_id):
        arranging.put_back(bulletin, vacancy, request.editor)


def _story(request: DeskRequest, bulletin: Bulletin) -> Story:
    return arranging.story_in(bulletin, StoryForm(request.POST).require_valid()["story"])


def _slot(request: DeskRequest, bulletin: Bulletin) -> Slot | None:
    slot_id = ToSlotForm(request.POST).require_valid()["to_slot"]
    return own(request, Slot, slot_id, desk=bulletin.desk_id) if slot_id else None


def _left_alone(count: int) -> str | None:
    return _("Approved or rewritten, and so left as they are: %(count)s.") % {"count": count} if count else None


def _back_to_page(request: DeskRequest, bulletin: Bulletin, message: str | None) -> HttpResponse:
    """At the story that was changed, or else at the top, where a message stands."""
    sent = request.POST
    if message:
        messages.warning(request, message)
    query = {"open": sent["open"]} if sent.get("open") else None
    place = f"story-of-{sent['article']}" if sent.get("article", "").isdecimal() and not message else None
    return redirect(reverse("bulletin", args=[bulletin.pk], query=query, fragment=place))
