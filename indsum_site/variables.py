"""Reading INDSUM_* variables. A bad value ends the program with one line, which never repeats a password."""

import os
import re
import zoneinfo
from contextlib import suppress
from importlib.util import find_spec
from typing import Any, NoReturn

import dj_database_url

_SWITCHES = dict.fromkeys(["1", "true", "yes", "on"], True) | dict.fromkeys(["0", "false", "no", "off"], False)
_HOST = re.compile(r"\*|[a-z0-9._-]+|\[[a-f0-9:.]+\]")


def refuse(name: str, cause: str) -> NoReturn:
    # Not ImproperlyConfigured, which Django shows under a traceback.
    raise SystemExit(f"INDSUM_{name} {cause}.")


def text(name: str, default: str = "") -> str:
    return os.environ.get(f"INDSUM_{name}", "").strip() or default


def switch(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in _SWITCHES:
        refuse(name, f"must be 1 or 0, not {value!r}")
    return _SWITCHES[value]


def number(name: str, default: int, most: int, least: int = 1) -> int:
    with suppress(ValueError):
        if least <= (value := int(text(name, str(default)))) <= most:
            return value
    refuse(name, f"must be a whole number from {least} to {most}, not {text(name)!r}")


def hosts(name: str) -> list[str]:
    names = text(name).lower().replace(",", " ").split()
    if not all(map(_HOST.fullmatch, names)):
        refuse(name, "must list host names with no scheme, port or path, such as indsum.example.org")
    return names


def time_zone(name: str, default: str) -> str:
    try:
        return zoneinfo.ZoneInfo(text(name, default)).key
    except (KeyError, OSError, ValueError):
        refuse(name, f"must be a time zone such as Asia/Kolkata or UTC, not {text(name, default)!r}")


def postgresql(name: str) -> dict[str, Any] | None:
    if not (url := text(name)):
        return None
    with suppress(ValueError):
        database = dj_database_url.parse(url)
        if database.get("ENGINE") == "django.db.backends.postgresql" and database.get("NAME"):
            _require(name, "psycopg")
            # psycopg would wait 130 seconds for a server that does not answer, and so would the health check.
            return {**database, "OPTIONS": {"connect_timeout": 10, **(database.get("OPTIONS") or {})}}
    refuse(name, "must look like postgresql://USER:PASSWORD@HOST/DATABASE, with any odd character percent-encoded")


def redis_url(name: str) -> str:
    if url := text(name):
        _require(name, "django_tasks_rq")
        from redis import Redis

        try:
            Redis.from_url(url)  # parses it, and does not connect
        except ValueError:
            refuse(name, "must look like redis://HOST:6379/0")
    return url


def _require(name: str, module: str) -> None:
    if not find_spec(module):
        refuse(name, "needs IndSum's server extra. In IndSum's folder, run: pip install '.[server]'")
