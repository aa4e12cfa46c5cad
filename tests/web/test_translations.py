"""The Punjabi and Marathi catalogues, and the pages that speak them."""

import gettext
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from django import forms
from django.apps import apps
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import translation

from summarizer.engine import InputError, Message, analyze
from summarizer.engine.languages import all_languages
from summarizer.engine.merging.joining import refuse_mixed_languages
from summarizer.engine.messages import listed
from summarizer.services.judging.references import refuse_if_other_script
from summarizer.services.messages import storable, translated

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


@needs_gettext
def test_the_words_of_every_kind_of_refusal_are_collected(found_strings):
    def kinds(error):
        return {error.__name__}.union(*map(kinds, error.__subclasses__()))

    reverse("paste")  # which imports every page's code
    raised = re.compile(rf'\b(?:{"|".join(kinds(InputError))})\(\s*"(.+?)"')
    sources = [path for path in (ROOT / "summarizer").rglob("*.py") if "cli" not in path.relative_to(ROOT).parts]
    openings = {opening for path in sources for opening in raised.findall(path.read_text(encoding="utf-8"))}
    assert "The earlier report has no approved brief. Approve one first." in openings
    collected = found_strings.read_text(encoding="utf-8")
    assert [opening for opening in openings if opening not in collected] == []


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
        ("pa", "ਬਹੁਤੀ ਲਿਖਤ ਸਿਰਿਲਿਕ ਲਿਪੀ ਵਿੱਚ ਹੈ, ਜੋ ਇੱਥੇ ਨਹੀਂ ਚੱਲਦੀ।"),
        ("mr", "बहुतेक मजकूर सिरिलिक लिपीत आहे, जी इथे चालत नाही."),
    ],
)
def test_an_engine_refusal_is_in_the_editors_language(db, language, refusal):
    assert refusal in speaking(language).post("/", {"text": "Это обычная новость."}).text


@each_language
def test_every_language_and_script_has_a_name(language):
    neighbours = tomllib.loads((ROOT / "summarizer/engine/languages/neighbours.toml").read_text(encoding="utf-8"))
    names = {name for known in all_languages().values() for name in (known.name, known.script)} | set(neighbours)
    assert names <= dict(shipped_pairs(language)).keys()


@each_language
@pytest.mark.parametrize(
    ("refused", "name"),
    [
        (lambda: analyze("सरकारले आज नयाँ बजेट ल्याएको छ र यो धेरै राम्रो छ भनेर मन्त्रीले भनेका छन्।"), "Nepali"),
        (lambda: analyze("sarkar ne ajj kiha hai ki kisanan nu madad ditti gayi hai"), "Punjabi"),
        (lambda: refuse_mixed_languages(["pa", "en"]), "English"),
        (lambda: refuse_if_other_script(analyze("ਅੱਜ ਸ਼ਹਿਰ ਵਿੱਚ ਮੀਂਹ ਪਿਆ।"), "It rained."), "Gurmukhi"),  # it rained today
    ],
)
def test_a_refusal_names_a_language_or_script_without_english(language, refused, name):
    with pytest.raises(InputError, match=name) as refusal:
        refused()
    with translation.override(language):
        assert re.findall("[A-Za-z]+", translated(refusal.value.message)) == []


def test_a_stored_notice_names_its_script_in_the_readers_language():
    notice = analyze("आज शहरात जोरदार पाऊस पडला.", language="pa").notices[0]  # it rained hard in town today
    with translation.override("mr"):
        assert translated(storable(notice)) == "मजकुरात गुरुमुखी अक्षरे नाहीत. भाषा तपासा."


def test_each_name_of_a_list_is_translated():
    names = listed(map(Message, ["Hindi", "Tamil", "English"]))
    assert names == "Hindi, Tamil, English"
    with translation.override("pa"):
        assert translated(names) == "ਹਿੰਦੀ, ਤਾਮਿਲ, ਅੰਗਰੇਜ਼ੀ"


@each_language
def test_whatever_the_api_looks_up_by_id_has_a_name(language):
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "summarizer").rglob("*.py"))
    looked_up = {apps.get_model("summarizer", name) for name in re.findall(r"\bown\(request, ([A-Z]\w+)", source)}
    assert looked_up
    assert {model._meta.verbose_name for model in looked_up} <= dict(shipped_pairs(language)).keys()


def test_the_api_names_what_is_missing_in_the_callers_language(db):
    headers = {"Accept-Language": "pa", "Authorization": f"Bearer {settings.ACCESS_KEY}"}
    response = Client(headers=headers).get("/api/articles/1")
    assert "ਤੁਹਾਡੇ ਡੈਸਕ ’ਤੇ ਇਸ id ਨਾਲ ਕੋਈ ਲੇਖ ਨਹੀਂ।" in response.json()["error"]["message"]  # no article with that id


@each_language
@pytest.mark.parametrize("field", [forms.IntegerField(), forms.FloatField(), forms.DateField(), forms.DateTimeField()])
def test_a_mistyped_number_or_date_is_refused_without_english(language, field):
    with translation.override(language):
        assert re.findall("[a-z]+", str(field.error_messages["invalid"])) == []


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
