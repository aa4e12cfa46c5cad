"""A real worker that dies, as if for lack of memory, on importing article 3 and on summarising article 5."""

import os
import signal

import django
from django.core.management import call_command


def dying(function, is_fatal):
    def wrapped(*arguments):
        if is_fatal(*arguments):
            os.kill(os.getpid(), signal.SIGKILL)
        return function(*arguments)

    return wrapped


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "indsum_site.settings"
    django.setup()
    from summarizer.services.batches import outcomes, work

    outcomes.check_text = dying(outcomes.check_text, lambda copy, language, title: title.endswith(" 3"))
    work.analyze_revision = dying(work.analyze_revision, lambda revision: revision.title.endswith(" 5"))
    call_command("worker")
