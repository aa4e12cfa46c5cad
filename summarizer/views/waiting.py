"""Makes each request a job that can wait its turn, and tells a browser how its job is getting on."""

import socket
from collections.abc import Callable
from functools import partial
from select import select

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from summarizer import interpreter, turns


def take_turns(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    interpreter.share_between_threads()

    def middleware(request: HttpRequest) -> HttpResponse:
        job = turns.Job(
            browser=request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""),
            is_awaited=partial(is_connected, request),
            holds_locks=lambda: connection.in_atomic_block,
            only_reads=request.method in ("GET", "HEAD"),
        )
        with turns.serving(job):
            return get_response(request)

    return middleware


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """One line for static/js/waiting.js, or nothing."""
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    found = turns.progress_of(browser) if browser else None
    return HttpResponse(_described(found) if found else "", "text/plain; charset=utf-8")


def _described(found: turns.Progress) -> str:
    if found.ahead:
        line = _("This is a long job, and is waiting its turn. Its place in the line: %(place)s.")
        return line % {"place": found.ahead}
    if found.parts:
        done, total = found.parts
        return _("Reading: %(done)s of %(total)s done.") % {"done": done, "total": total}
    return _("Working on a long job: %(seconds)s s so far.") % {"seconds": found.seconds}


def is_connected(request: HttpRequest) -> bool:
    """A browser hangs up on a request that it has replaced, and nginx passes that on."""
    if has_hung_up := request.META.get("waitress.client_disconnected"):
        return not has_hung_up()
    if caller := request.META.get("gunicorn.socket"):
        try:
            is_silent = not select([caller], [], [], 0)[0]
            return is_silent or bool(caller.recv(1, socket.MSG_PEEK))
        except ValueError:  # a TLS socket allows no peeking
            return True
        except OSError:
            return False
    return True
