import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from summarizer.formats import fetching
from summarizer.models import Article
from summarizer.services.articles.samples import all_samples
from tests.formats.makers import docx_of, drawn, paragraph, pdf_of, run
from tests.formats.programs import tesseract
from tests.formats.stories import PUNJABI
from tests.formats.word_pdf import photograph, saved
from tests.web.tabs import Tab, approved

pytestmark = pytest.mark.django_db
LEGACY = "ipMf ivc nvW hspqwl bixAw hY[ lok bhuq KuS hn["  # AnmolLipi
DAMAGED = "ਿਪੰਡ ਿਵੱਚ ਨਵਾਂ ਹਸਪਤਾਲ ਬਣਿਆ ਹੈ। ਲੋਕ ਖੁਸ਼ ਹਨ।"  # vowel signs before their letters


def resend(client, response, **changes):
    form = response.context["form"]
    return client.post("/", {name: form[name].value() or "" for name in form.fields} | changes)


def test_pasting_leads_to_the_articles_own_page(client, sample):
    response = client.post("/", {"text": sample("mr-news").replace("\n", "\r\n")}, follow=True)
    article = Article.objects.get()
    assert response.redirect_chain == [(f"/articles/{article.pk}/", 302)]
    assert (article.language, article.revision.text) == ("mr", sample("mr-news"))
    assert f"<mark>{article.label}</mark>" in response.text


def test_an_article_is_named_by_its_headline_without_banner_or_tag(client):
    client.post("/", {"text": "मोठी बातमी\nPune News : नवा पूल खुला झाला\nगावातला नवा पूल आज वाहतुकीसाठी खुला झाला."})
    assert Article.objects.get().label == "नवा पूल खुला झाला"


@pytest.mark.parametrize("name", all_samples())
def test_every_sample_is_one_click(client, name):
    assert f'value="{name}"' in client.get("/").text
    assert "<mark>" in client.post("/", {"sample": name}, follow=True).text
    assert Article.objects.get().language == name[:2]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"text": "Это обычная новость."}, "Cyrillic"),
        ({"text": "ਸਰਕਾਰ ਨੇ Smart City ਲਈ ਪੈਸੇ ਦਿੱਤੇ ਹਨ।", "strict": "on"}, "strict check"),
        ({"text": "", "url": "ftp://example.invalid/story"}, "http"),
        ({"text": "ਮੇਰਾ ਲਿਖਿਆ", "url": "ftp://example.invalid/story"}, "one way only"),
        ({"text": "ਮੇਰਾ ਲਿਖਿਆ", "language": "xx"}, "valid choice"),
    ],
)
def test_an_error_names_its_cause_and_keeps_the_text(client, data, cause):
    response = client.post("/", data)
    assert response.status_code == 400
    assert cause in response.text
    assert f"{data['text']}</textarea>" in response.text
    assert not Article.objects.exists()


def test_a_file_gives_what_its_pasted_text_gives(client, sample):
    client.post("/", {"file": SimpleUploadedFile("ਖ਼ਬਰ.txt", sample("pa-news").encode("utf-16"))})
    assert Article.objects.get().revision.text == sample("pa-news")


def test_a_legacy_font_is_previewed_and_the_original_kept(client):
    preview = client.post("/", {"text": LEGACY, "title": "nvW hspqwl"})
    assert 'value="ਨਵਾਂ ਹਸਪਤਾਲ"' in preview.text
    assert "ਪਿੰਡ ਵਿਚ ਨਵਾਂ ਹਸਪਤਾਲ" in preview.text
    assert not Article.objects.exists()
    assert resend(client, preview).status_code == 302
    revision = Article.objects.get().revision
    assert (revision.original, revision.font, revision.language) == (LEGACY, "AnmolLipi", "pa")


@pytest.mark.parametrize("way", ["text", "txt", "html", "docx", "mislabelled docx", "pdf", "url"])
def test_a_chosen_font_holds_for_every_way_in(client, monkeypatch, way):
    keys = "gzikp"  # ਪੰਜਾਬ (Punjab) in Asees, and too short to recognise
    page = f"<html><body><article><p>{keys}</p></article></body></html>".encode()
    monkeypatch.setattr(fetching, "fetch", lambda url: fetching.Page(page, "text/html", url))
    files = {
        "txt": keys.encode(),
        "html": page,
        "docx": docx_of(paragraph(run(keys))),
        "mislabelled docx": docx_of(paragraph(run(keys, "AnmolLipi"))),
        "pdf": pdf_of(drawn(keys)),
    }
    given = {"text": {"text": keys}, "url": {"url": "https://news.test/story"}}.get(way) or {
        "file": SimpleUploadedFile(f"story.{way.split()[-1]}", files[way])
    }
    preview = client.post("/", given | {"font": "Asees", "title": "gkDh"})
    assert "ਪੰਜਾਬ</textarea>" in preview.text
    assert resend(client, preview).status_code == 302
    revision = Article.objects.get().revision
    assert (revision.text, revision.title, revision.font, revision.original) == ("ਪੰਜਾਬ", "ਪਾਣੀ", "Asees", keys)


def test_a_preview_can_be_converted_from_another_font(client):
    again = resend(client, client.post("/", {"text": LEGACY}), font="Asees")
    assert (again.context["copy"].font, again.context["copy"].original) == ("Asees", LEGACY)


@pytest.mark.parametrize("font", ["AnmolLipi", "Asees", ""])
def test_converting_again_never_creates_the_article(client, font):
    again = resend(client, client.post("/", {"text": LEGACY}), font=font, again="convert")
    assert (again.status_code, again.context["copy"].font) == (200, font or "AnmolLipi")
    assert not Article.objects.exists()


def test_the_headline_is_converted_again_unless_it_was_rewritten(client):
    wrong = client.post("/", {"text": LEGACY, "title": "nvW hspqwl", "font": "Asees"})
    assert 'value="ਨਵਾਂ ਹਸਪਤਾਲ"' in resend(client, wrong, font="AnmolLipi").text
    assert 'value="ਮੇਰੀ ਸੁਰਖੀ"' in resend(client, wrong, font="AnmolLipi", title="ਮੇਰੀ ਸੁਰਖੀ").text


@pytest.mark.parametrize("pressed", [{"again": "convert"}, {"font": "Asees"}, {"font": "Asees", "again": "convert"}])
def test_converting_again_asks_before_it_drops_corrections(client, pressed):
    corrected = "ਪਿੰਡ ਵਿੱਚ ਨਵਾਂ ਹਸਪਤਾਲ ਬਣਿਆ ਹੈ। ਲੋਕ ਖ਼ੁਸ਼ ਹਨ।"
    asked = resend(client, client.post("/", {"text": LEGACY}), text=corrected, **pressed)
    assert f"{corrected}</textarea>" in asked.text
    assert "Discard my corrections" in asked.text
    assert resend(client, asked, again="discard").context["copy"].text != corrected
    assert not Article.objects.exists()
    assert resend(client, asked, again="", font="AnmolLipi").status_code == 302
    assert Article.objects.get().revision.text == corrected


def test_corrections_are_still_guarded_after_a_second_preview(client):
    second = resend(client, client.post("/", {"text": LEGACY}), text=DAMAGED)
    assert second.context["copy"].damaged
    assert "Discard my corrections" in resend(client, second, again="convert").text


def test_a_photograph_is_read_shown_and_stored_as_corrected(client):
    tesseract("pan", "eng")
    picture = SimpleUploadedFile("cutting.jpg", saved(photograph("Gurmukhi", PUNJABI[2]), "JPEG"))
    preview = client.post("/", {"file": picture})
    assert "by OCR" in preview.text
    assert "ਸਰਪੰਚ" in preview.context["form"]["text"].value()
    assert not Article.objects.exists()
    assert resend(client, preview, text=PUNJABI[2]).status_code == 302
    assert Article.objects.get().revision.text == PUNJABI[2]


def test_damaged_text_is_shown_before_it_is_summarised(client):
    preview = client.post("/", {"text": DAMAGED})
    assert preview.context["copy"].damaged
    assert resend(client, preview, text=DAMAGED + " ਿਕਸਾਨ ਆਏ।").status_code == 200
    assert not Article.objects.exists()
    assert resend(client, preview, text=DAMAGED.replace("ਿਪ", "ਪਿ").replace("ਿਵ", "ਵਿ")).status_code == 302


def test_text_stays_text_on_every_page(client):
    markup = '<img src=x onerror="alert(1)">'
    text = f"ਖ਼ਬਰ {markup} ਵੱਡੀ ਸੁਰਖ਼ੀ ਇੱਥੇ\nਸਰਕਾਰ ਨੇ ਕਿਸਾਨਾਂ ਲਈ ਨਵੀਂ ਯੋਜਨਾ {markup} ਸ਼ੁਰੂ ਕੀਤੀ ਹੈ।\0 ਲੋਕਾਂ ਨੇ ਸਵਾਗਤ ਕੀਤਾ।"
    client.post("/", {"text": text, "title": markup})
    article = Article.objects.get()
    Tab(client, article).change(focus=markup)
    summary = approved(client, article)
    client.post(f"/articles/{article.pk}/references/new/", {"text": text, "author": markup})
    own = [
        f"/articles/{article.pk}/{page}"
        for page in ("", "compare/", "history/", "edit/", "details/", "why/?span=0-5", "split/?span=0-5")
    ]
    for url in [*own, summary, f"/revisions/{article.revision.pk}/", "/library/", f"/library/?q={markup}"]:
        response = client.get(url)
        assert response.status_code == 200
        assert "<img" not in response.text


def test_the_longest_article_works_and_a_longer_one_is_refused(client):
    text = " ".join(f"गट {n} मधील शेतकऱ्यांनी आज मोठ्या संख्येने पीकविम्यासाठी तालुका कार्यालयात अर्ज केले." for n in range(13_000))
    assert "limit is 1,000,000" in client.post("/", {"text": text[:1_000_001]}).text
    assert client.post("/", {"text": text[:1_000_000]}, follow=True).text.count("<mark>") > 3000


def test_safe_defaults(client, settings):
    client.handler.enforce_csrf_checks = True
    response = client.post("/", {"text": "ਘਰ"})
    assert (response.status_code, "out of date" in response.text) == (403, True)
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert Client().get("/", headers={"host": "rebound.example"}).status_code == 400
    assert (settings.DATA_DIR / "secret_key").read_text() == settings.SECRET_KEY


def test_a_paste_reaches_its_page_in_few_queries(client, desk, sample, django_assert_max_num_queries):
    with django_assert_max_num_queries(19):  # two are the savepoint that stands in for its transaction
        assert client.post("/", {"text": sample("pa-news")}, follow=True).context["workspace"].brief.text
