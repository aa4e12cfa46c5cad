"""A form acts once, however often it is sent."""

import time
from datetime import timedelta

from django.utils import timezone

from summarizer import turns
from summarizer.models import Submission
from summarizer.services.conflicts import ConflictError

_KEPT_FOR = timedelta(days=7)
_LONGEST_WAIT, _PAUSE = 150, 0.1  # seconds; reading a PDF may take two minutes


def claim(key: str) -> str | None:
    """None if the caller is to act. Otherwise where the first sending led, once that has ended."""
    while True:
        submission, is_first = Submission.objects.get_or_create(key=key)
        if is_first or submission.led_to:
            return submission.led_to or None
        if timezone.now() - submission.created > timedelta(seconds=_LONGEST_WAIT):
            raise ConflictError(
                "This was sent before and has not ended. Check whether it is done before you repeat it."
            )
        turns.stop_if_abandoned()
        time.sleep(_PAUSE)


def settle(key: str, led_to: str | None) -> None:
    """A form that was refused, or only previewed, may be sent again."""
    claimed = Submission.objects.filter(key=key)
    if led_to:
        claimed.update(led_to=led_to)
    else:
        claimed.delete()


def forget_old_submissions() -> None:
    Submission.objects.filter(created__lt=timezone.now() - _KEPT_FOR).delete()
