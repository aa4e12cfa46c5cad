"""The site in this process, with a data folder of its own, so that a page's CPU time and queries can be counted.

Importing this module sets Django up.
"""

import os
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.test import Client

_folder = TemporaryDirectory(prefix="indsum-")
for name in [name for name in os.environ if name.startswith("INDSUM_")]:
    del os.environ[name]
os.environ.update(INDSUM_DATA_DIR=_folder.name, DJANGO_SETTINGS_MODULE="indsum_site.settings")
django.setup()
call_command("migrate", verbosity=0)
_client = Client(headers={"host": "localhost"})
_client.get("/", {"key": settings.ACCESS_KEY})


def get(path: str, **fields: Any) -> Any:
    """As on a first visit: the server has kept no analysis of the article."""
    import_module("summarizer.services.articles.recent")._articles.clear()
    return _accepted(_client.get(path, fields))


def post(path: str, **fields: Any) -> Any:
    return _accepted(_client.post(path, fields))


def paste(text: str) -> str:
    """Returns the address of the article's page."""
    return post("/", text=text)["Location"]


def paste_to_page(text: str) -> Any:
    return _accepted(_client.get(paste(text)))


def summarize_by_api(text: str) -> Any:
    return _accepted(_client.post("/api/summarize", {"text": text, "sentences": 3}, "application/json"))


def _accepted(response: Any) -> Any:
    if response.status_code >= 400:
        raise RuntimeError(f"{response.request['PATH_INFO']} answered {response.status_code}")
    return response
