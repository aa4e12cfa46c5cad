"""The site in this process, with a data folder of its own, so that a page's CPU time and queries can be counted.

Importing this module sets Django up.
"""

import json
import os
from collections.abc import Callable
from importlib import import_module
from itertools import cycle
from tempfile import TemporaryDirectory
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.test import Client
from lxml import html

from summarizer.engine import analyze
from summarizer.engine.document import PROSE
from summarizer.formats import read_text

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


def post_json(path: str, **fields: Any) -> Any:
    return _accepted(_client.post(path, fields, "application/json"))


def paste(text: str) -> str:
    """Returns the address of the article's page."""
    return post("/", text=text)["Location"]


def paste_to_page(text: str) -> Any:
    return _accepted(_client.get(paste(text)))


def pinning(text: str) -> Callable[[], Any]:
    """Opens the article. Each call of the result keeps one more sentence, as a click on that page does."""
    address = paste(text)
    page = _accepted(_client.get(address)).content.decode()
    state = json.loads(html.fromstring(page).get_element_by_id("draft").text)
    sentences = [sentence for sentence in analyze(read_text(text).text).sentences if sentence.role in PROSE]
    spans = cycle(f"{sentence.start}-{sentence.end}" for sentence in reversed(sentences))
    fields = {name: state[name] for name in ("version", "revision", "cuts")} | {"mark": "keep"}
    return lambda: _accepted(
        _client.post(f"{address}change/", fields | {"spans": next(spans)}, headers={"HX-Request": "true"})
    )


def summarize_by_api(text: str) -> Any:
    return post_json("/api/summarize", text=text, sentences=3)


def _accepted(response: Any) -> Any:
    if response.status_code >= 400:
        raise RuntimeError(f"{response.request['PATH_INFO']} answered {response.status_code}")
    return response
