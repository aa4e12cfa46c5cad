from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError

from summarizer.exposure import is_loopback, is_published


def link_to(host: str, port: int) -> str:
    """The address of a server that listens there, with the access key if that is what opens it."""
    shown = "localhost" if host in ("0", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    takes_key = is_loopback(host) and not is_published() and not _has_accounts()
    return f"http://{shown}:{port}/" + (f"?key={settings.ACCESS_KEY}" if takes_key else "")


def _has_accounts() -> bool:
    try:
        return User.objects.exists()
    except DatabaseError:  # runserver starts before the first migration too
        return False
