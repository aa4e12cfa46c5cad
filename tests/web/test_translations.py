"""The Punjabi and Marathi catalogues, and the pages that speak them."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

ROOT = Path(__file__).parents[2]
LOCALE = Path("summarizer/locale")
SCRIPTS = {"pa": "[\u0a00-\u0a7f]", "mr": "[\u0900-\u0963]"}  # Punjabi shares the danda, U+0964
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd%]|\{\w+\}")
KEPT_NAMES = re.compile(r"IndSum|ROUGE(?:-\w+)?|TextRank|Markdown|IPTC ninjs|CSV|XLSX|JSONL|UTF-8|\b[KDUW]\b")
HEADINGS = {
    "en": "Paste an article, get an extract",
    "pa": "ਲੇਖ ਪੇਸਟ ਕਰੋ, ਨਿਚੋੜ ਲਓ",
    "mr": "लेख पेस्ट करा, गोषवारा मिळवा",
}

each_language = pytest.mark.parametrize("language", SCRIPTS)
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed.")


def po_file(language):
    return ROOT / LOCALE / language / "LC_MESSAGES" / "django.po"


def read_mo(path):
    with path.open("rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    return {key: text for key, text in catalogue.items() if key}


def shipped_pairs(language):
    catalogue = read_mo(po_file(language).with_suffix(".mo"))
    return [(key if isinstance(key, str) else key[0], text) for key, text in catalogue.items()]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def speaking(language):
    client = Client(headers={"Accept-Language": language})
    client.get("/", {"key": settings.ACCESS_KEY})
    return client


@pytest.fixture(scope="module")
def found_strings(tmp_path_factory):
    """What makemessages finds today, in a copy so that the real catalogues stay as they are."""
    copy = tmp_path_factory.mktemp("makemessages")
    for folder in ("indsum_site", "summarizer", "templates"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "manage.py", copy)
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "indsum_site.settings"}
    run(sys.executable, "manage.py", "makemessages", "--all", "--keep-pot", cwd=copy, env=environment)
    return copy / LOCALE / "django.pot"


def test_every_language_of_the_switcher_is_tested():
    assert {code for code, _ in settings.LANGUAGES} == {"en", *SCRIPTS}


@needs_gettext
@each_language
@pytest.mark.parametrize("selection", ["--untranslated", "--only-fuzzy"])
def test_no_message_is_untranslated_or_fuzzy(language, selection):
    assert run("msgattrib", selection, po_file(language)) == ""


@needs_gettext
@each_language
def test_the_compiled_catalogue_matches_its_source(language, tmp_path):
    run("msgfmt", "--check", "--output-file", tmp_path / "django.mo", po_file(language))
    assert read_mo(po_file(language).with_suffix(".mo")) == read_mo(tmp_path / "django.mo")


@needs_gettext
@each_language
def test_the_catalogue_holds_every_string_in_the_source(language, found_strings):
    assert 'msgid "The text is empty. Paste an article."' in found_strings.read_text(encoding="utf-8")
    run("msgcmp", "--no-fuzzy-matching", po_file(language), found_strings)


@each_language
@pytest.mark.parametrize("kept", [PLACEHOLDER, KEPT_NAMES], ids=["placeholders", "names"])
def test_placeholders_and_names_are_kept(language, kept):
    for english, text in shipped_pairs(language):
        assert sorted(kept.findall(text)) == sorted(kept.findall(english)), english


@each_language
def test_translations_are_in_their_own_script(language):
    for english, text in shipped_pairs(language):
        has_words = re.search("[a-z]", KEPT_NAMES.sub("", PLACEHOLDER.sub("", english)))
        scripts = [code for code, letters in SCRIPTS.items() if re.search(letters, text)]
        assert scripts == ([language] if has_words else []), english


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("pa", "pa"),
        ("pa-IN,en;q=0.8", "pa"),
        ("mr-IN", "mr"),
        ("fr,mr;q=0.5", "mr"),
        ("en,pa;q=0.5", "en"),
        ("fr", "en"),
    ],
)
def test_the_page_follows_the_browsers_language(db, accepted, language):
    page = speaking(accepted).get("/").text
    assert f'<html lang="{language}">' in page
    assert HEADINGS[language] in page


@pytest.mark.parametrize(("browser", "chosen"), [("en", "pa"), ("pa", "mr"), ("mr", "en")])
def test_the_switcher_outranks_the_browser_and_is_remembered(db, browser, chosen):
    client = speaking(browser)
    assert f'name="language" value="{chosen}"' in client.get("/").text
    response = client.post(reverse("set-language"), {"language": chosen, "next": reverse("library")})
    assert response.url == reverse("library")
    assert HEADINGS[chosen] in client.get("/").text


@pytest.mark.parametrize(
    ("language", "refusal"),
    [  # "The text is mostly in the Cyrillic script, which is not supported."
        ("pa", "ਬਹੁਤੀ ਲਿਖਤ Cyrillic ਲਿਪੀ ਵਿੱਚ ਹੈ, ਜੋ ਇੱਥੇ ਨਹੀਂ ਚੱਲਦੀ।"),
        ("mr", "बहुतेक मजकूर Cyrillic लिपीत आहे, जी इथे चालत नाही."),
    ],
)
def test_an_engine_refusal_is_in_the_editors_language(db, language, refusal):
    assert refusal in speaking(language).post("/", {"text": "Это обычная новость."}).text


@each_language
@pytest.mark.parametrize(
    ("route", "data"),
    [
        ("sign-in", {"username": "owner", "password": "wrong"}),
        ("account", {"old_password": ""}),
        ("account", {"old_password": "wrong", "new_password1": "one phrase", "new_password2": "another"}),
        ("account", {"new_password1": "123456", "new_password2": "123456"}),
        ("account", {"new_password1": "owner", "new_password2": "owner"}),
        ("members", {"username": "x" * 151, "password": "\0"}),
    ],
)
def test_djangos_own_labels_and_errors_leave_no_english(owner, language, route, data):
    client = Client() if route == "sign-in" else owner
    form = client.post(reverse(route), data, headers={"Accept-Language": language}).context["form"]
    assert form.errors
    texts = [text for field in form for text in (field.label, field.help_text, *field.errors)]
    assert re.findall("[a-z]+", re.sub("<.*?>", "", " ".join(map(str, [*texts, *form.non_field_errors()])))) == []
