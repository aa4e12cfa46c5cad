"""What is exported, as other programs take it."""

import json
import subprocess
from dataclasses import replace

import jsonschema_rs
import lxml.html
import pytest
from django.urls import reverse

from summarizer.formats import Origin, read_text
from summarizer.models import Bulletin
from summarizer.services.articles.storing import add_article, check_text
from tests.formats.programs import program
from tests.web.sheets import Sheet
from tests.web.tabs import Tab

TEXT, NUMBER = {"type": "string"}, {"type": "number"}
URI, TIME = TEXT | {"format": "uri"}, TEXT | {"format": "date-time"}


def only(*required, **properties):
    rules = {"type": "object", "properties": properties, "additionalProperties": False}
    return rules | ({"required": list(required)} if required else {})


def each(rules):
    return {"type": "array", "items": rules}


# The rules of IPTC's ninjs-schema_2.1.json for the properties that IndSum writes. Any other property fails.
# Of an association it asks only a name. Here its other properties must keep the rules too.
ITEM = {
    "uri": URI,
    "type": {"enum": ["text", "audio", "video", "picture", "graphic", "composite", "component"]},
    "language": TEXT,
    "title": TEXT,
    "ednote": TEXT,
    "firstcreated": TIME,
    "versioncreated": TIME,
    "standard": only(name=TEXT, version=TEXT, schema=URI),
    "headlines": each(only("value", role=TEXT, contenttype=TEXT, value=TEXT)),
    "bodies": each(only("value", role=TEXT, contenttype=TEXT, charcount=NUMBER, wordcount=NUMBER, value=TEXT)),
    "infosources": each(only(name=TEXT, role=URI, uri=URI)),
    "renditions": each(only("name", name=TEXT, href=URI)),
    "associations": each({"$ref": "#/definitions/association"}),
}
NINJS = only("uri", **ITEM) | {"definitions": {"association": only("name", name=TEXT, **ITEM)}}
ORIGINS = {
    "pa-news": Origin(url="https://news.example/a?id=7", publisher="ਰੋਜ਼ਾਨਾ", published="2026-03-03T09:15:00+05:30"),
    "mr-news": Origin(publisher="Daily", published="2026-03-03"),
    "pa-story": Origin(),
}


@pytest.fixture
def tabs(client, desk, sample):
    copies = (replace(read_text(sample(name)), origin=origin) for name, origin in ORIGINS.items())
    return [Tab(client, add_article(desk, check_text(copy), "")) for copy in copies]


@pytest.fixture
def sheet(client, tabs):
    client.post(reverse("new-bulletin"), {"articles": [tab.article.pk for tab in tabs]})
    return Sheet(client, Bulletin.objects.get())


def test_briefs_and_bulletins_keep_the_rules_of_ninjs(tabs, sheet):
    validator = jsonschema_rs.Draft4Validator(NINJS, validate_formats=True)
    for answer in [*(tab.copy("ninjs") for tab in tabs), sheet.export("ninjs")]:
        validator.validate(item := json.loads(answer.text))
        assert not validator.is_valid(item | {"versioncreated": "2026-03-03"})


def test_libreoffice_opens_the_word_files_with_every_word_and_the_headline(tabs, sheet, tmp_path):
    exports = {"punjabi": tabs[0].copy, "marathi": tabs[1].copy, "bulletin": sheet.export}
    for name, export in exports.items():
        (tmp_path / f"{name}.docx").write_bytes(export("docx").content)
    command = [program("soffice"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", "html", *(f"{name}.docx" for name in exports)]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=180)
    for name, export in exports.items():
        page, text = lxml.html.parse(tmp_path / f"{name}.html").getroot().body, export("plain").text
        assert page.text_content().split() == text.split()
        assert page.find(".//h1").text_content().split() == text.splitlines()[0].split()
