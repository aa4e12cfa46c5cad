import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.engine.evaluation import build_report, score_article
from summarizer.models import Desk, Profile, ReferenceSummary
from tests.web.tabs import Tab, approved

TEXT = "धरणातील साठा निम्म्यावर आला. शहरात मंगळवारी पाणी येणार नाही. टँकरची संख्या वाढवली जाईल. नागरिकांनी पाणी जपून वापरावे."
SENTENCES = [sentence + "." for sentence in TEXT[:-1].split(". ")]


@pytest.fixture
def article(add):
    return add(TEXT)


@pytest.fixture
def refer(client, article):
    return lambda query="", **data: client.post(reverse("add-reference", args=[article.pk]) + query, data)


@pytest.fixture
def compare(client, article):
    return lambda **query: client.get(reverse("compare", args=[article.pk]), {"method": "lead", **query})


def scores(response, key):
    return [values[key] for _, values in response.context["score_rows"]]


def test_with_no_reference_the_page_says_what_to_do(compare):
    assert "Add a person’s summary" in compare().text


def test_an_upload_with_lost_stops_is_aligned_and_each_sentence_gets_a_verdict(refer, compare):
    refer(file=SimpleUploadedFile("desk.txt", f"{SENTENCES[0][:-1]}\r\n{SENTENCES[2][:-1]}".encode("utf-8-sig")))
    page = compare(percent=50)
    assert [verdict for _, verdict in page.context["paragraphs"][0]] == ["both", "extra", "missed", "neither"]
    assert scores(page, "f1") == [0.5]
    assert "First sentences" in dict(page.context["method_rows"])


def test_scores_are_per_reference_with_mean_best_and_the_peoples_agreement(refer, compare):
    refer(text=SENTENCES[0], author="अ")
    refer(text=SENTENCES[2], author="ब")
    page = compare(percent=10)
    assert scores(page, "rouge1") == [1, 0, 0.5, 1, 0]
    assert "ceiling" not in page.text


def test_own_words_get_word_measures_only_and_the_reason(refer, compare):
    refer(text="पाण्याची कमतरता असल्याने पुरवठा एक दिवस बंद राहील.")
    page = compare()
    assert "writer’s own words" in page.text
    assert "Sentence precision" not in page.text


def test_a_reference_in_another_script_is_refused(refer):
    assert "no Devanagari letters" in refer(text="ਸ਼ਹਿਰ ਵਿੱਚ ਪਾਣੀ ਨਹੀਂ ਆਵੇਗਾ।").text


def test_marking_hides_the_machines_choice_and_can_be_edited_and_deleted(client, article, refer):
    assert "<mark" not in client.get(reverse("add-reference", args=[article.pk]) + "?mark").text
    assert "No sentence is marked" in refer("?mark", revision=article.revision.pk).text
    refer("?mark", spans=[f"0-{len(SENTENCES[0])}"], revision=article.revision.pk)
    stored = ReferenceSummary.objects.get()
    assert stored.text == SENTENCES[0]
    client.post(reverse("edit-reference", args=[stored.pk]), {"text": SENTENCES[1], "author": "डेस्क"})
    assert ReferenceSummary.objects.values_list("text", "author").get() == (SENTENCES[1], "डेस्क")
    client.post(reverse("delete-reference", args=[stored.pk]))
    assert not ReferenceSummary.objects.exists()


def test_keyword_and_question_tasks(client, article, compare):
    client.post(reverse("compare", args=[article.pk]), {"keywords": "धरण, टँकर"})
    url = reverse("compare", args=[article.pk])
    client.post(url, {"question": "पाणी कधी नाही?", "passage": "मंगळवारी पाणी येणार नाही"})
    assert "does not have that passage" in client.post(url, {"question": "कोण?", "passage": "आयुक्त म्हणाले"}).text
    shares = [(task.keywords.share, task.questions.share) for task in compare(percent=75).context["tasks"]]
    assert shares == [(1, 1), (0.5, 0), (0.5, 0), (0.5, 1)]


def test_a_refused_question_keeps_the_controls(client, article):
    url = reverse("compare", args=[article.pk], query={"percent": 70, "method": "lead"})
    page = client.post(url, {"question": "कोण?", "passage": "आयुक्त म्हणाले"})
    assert (page.status_code, page.context["percent"], page.context["method"]) == (400, 70, "lead")


def test_an_approved_extract_becomes_a_reference_once(client, article):
    summary_url = approved(client, article)
    for _ in range(2):
        client.post(f"{summary_url}adopt/")
    stored = ReferenceSummary.objects.get()
    assert stored.spans
    assert stored.article.collection.name == "Approved extracts"


def test_another_desks_profile_is_refused(article, refer, compare):
    refer(text=SENTENCES[0])
    sport = Desk.objects.create(name="Sport")
    theirs = Profile.objects.create(desk=sport, name="क्रीडा", model=b"", analyser_version=0, results={})
    assert compare(method=f"profile-{theirs.pk}").status_code == 400


def test_the_page_opens_on_the_editors_own_brief(client, article, refer):
    refer(text=f"{SENTENCES[0]} {SENTENCES[3]}")
    tab, url = Tab(client, article), reverse("compare", args=[article.pk])
    tab.change(method="lead", percent=50)
    page = client.get(url)
    rows = dict(page.context["method_rows"])
    assert (page.context["percent"], next(iter(rows))) == (50, "Your extract")
    assert rows["Your extract"] == rows["First sentences"]
    assert "Your extract · First sentences" in page.text
    tab.mark("keep", 3)
    assert scores(client.get(url), "f1") == [1]
    assert scores(client.get(url, {"percent": 50}), "f1") == [0.5]
    tab.change(text=f"{SENTENCES[0]} महापौर आज दौऱ्यावर गेले.")  # The mayor went on a tour today.
    page = client.get(url)
    assert (scores(page, "precision"), scores(page, "rouge1")) == ([0.5], [0.5])
    assert "महापौर आज" in page.text


def test_gold_shows_its_votes_and_says_when_it_is_short_or_missing(refer, compare):
    for chosen in (0, 1, 2):
        refer(text=SENTENCES[chosen], author="अ")
    page = compare()
    assert "There is no gold summary" in page.text
    assert len({choice.label for choice in page.context["choices"]}) == 3
    for _ in range(2):
        refer(text=SENTENCES[0])
    page = compare(against="gold-0.5")
    assert page.context["chosen"].reference.text == SENTENCES[0]
    assert "chosen by 3 of 5" in page.text
    assert "shorter than this length" in page.text


@pytest.mark.parametrize(
    ("text", "spans", "notice"),
    [
        (f"{SENTENCES[0]} महापौर आज दौऱ्यावर गेले.", [[0, len(SENTENCES[0])]], "match no sentence"),
        (SENTENCES[0], [], "words only"),
    ],
)
def test_a_stated_kind_is_told_truly_and_outlives_a_change_of_author(
    client, article, refer, compare, text, spans, notice
):
    refer(text=text)
    ReferenceSummary.objects.update(spans=spans, text=f"{text}\u200b" if spans else text)
    stored = ReferenceSummary.objects.get()
    client.post(reverse("edit-reference", args=[stored.pk]), {"text": stored.text, "author": "डेस्क"})
    assert ReferenceSummary.objects.values_list("author", "spans").get() == ("डेस्क", spans)
    page = compare()
    assert notice in page.text
    assert ("Sentence recall" in page.text) == bool(spans) != ("by words" in page.text)


def test_a_wrong_figure_is_not_the_articles_words(client, add):
    sentence = "पालिकेने रस्त्यांच्या दुरुस्तीसाठी 125 कोटी रुपये मंजूर केले."  # 125 crore were granted for roads.
    article = add(f"{TEXT} {sentence}")
    url, wrong = reverse("compare", args=[article.pk]), sentence.replace("125", "135")
    assert "does not have that passage" in client.post(url, {"question": "किती?", "passage": wrong}).text
    assert client.post(url, {"question": "किती?", "passage": sentence.replace("125", "१२५")}).status_code == 302
    client.post(reverse("add-reference", args=[article.pk]), {"text": f"1. {wrong}"})
    assert "another figure in the article: 135<" in client.get(url).text


def test_a_headline_that_is_the_reference_is_hidden_as_in_the_report(client, add):
    headline = "शहरात मंगळवारी पाणी बंद"  # No water in the city on Tuesday
    article = add(text := f"{headline}\n\n{TEXT}")
    client.post(reverse("add-reference", args=[article.pk]), {"text": headline})
    page = client.get(reverse("compare", args=[article.pk]), {"percent": 50, "method": "lead"})
    reported = score_article(text, [headline])
    assert scores(page, "rouge1") == pytest.approx([reported["scores"]["lead"]["50%"][6]], abs=1e-5)
    assert "hidden from every method" in page.text
    assert "hidden from every method: 1" in build_report([reported]).as_text()


def test_a_long_article_is_shown_in_parts_and_says_what_is_left_out(client, add):
    sentences = [f"प्रभाग {number} मध्ये पालिकेने आज सकाळी पाणी दिले आहे." for number in range(1000)]
    article = add(" ".join(sentences))
    client.post(reverse("add-reference", args=[article.pk]), {"text": "\n".join(sentences[::10])})
    pages = [client.get(reverse("compare", args=[article.pk]), {"part": part}) for part in range(1, 11)]
    shown = [sentence.text for page in pages for paragraph in page.context["paragraphs"] for sentence, _ in paragraph]
    assert shown == sentences
    assert "ROUGE-L takes too long" in pages[0].text


def test_gold_says_whose_majority_it_is(refer, compare):
    for text in [SENTENCES[0]] * 2 + ["पाण्याची कमतरता असल्याने पुरवठा एक दिवस बंद राहील."] * 3:
        refer(text=text)
    page = compare(against="gold-0.5").text
    assert "more than half of the references that quote the article" in page
    assert "more than half of the references chose" not in page


def test_a_menu_with_a_deleted_reference_is_loaded_anew(client, article, refer):
    refer(text=SENTENCES[0])
    url, pk = reverse("compare", args=[article.pk]), ReferenceSummary.objects.get().pk
    asked = [client.get(url, {"against": one}, headers={"HX-Request": "true"}) for one in (pk, pk + 1)]
    assert [answer.get("HX-Redirect") for answer in asked] == [None, f"{url}?against={pk + 1}"]


def test_a_stale_page_deletes_no_words_that_it_did_not_show(client, refer):
    refer(text=SENTENCES[0])
    edit, delete = (
        reverse(f"{verb}-reference", args=[ReferenceSummary.objects.get().pk]) for verb in ("edit", "delete")
    )
    seen = client.get(edit).context["form"].initial
    client.post(edit, seen | {"text": SENTENCES[1]})
    assert client.post(delete, seen).status_code == 409
    assert ReferenceSummary.objects.get().text == SENTENCES[1]
    client.post(delete, client.get(edit).context["form"].initial)
    assert not ReferenceSummary.objects.exists()


def test_an_edit_of_a_deleted_reference_keeps_its_words_and_can_be_added(client, article, refer):
    refer(text=SENTENCES[0])
    edit = reverse("edit-reference", args=[ReferenceSummary.objects.get().pk])
    opened = client.get(edit)
    assert f'name="article" value="{article.pk}"' in opened.text
    ReferenceSummary.objects.all().delete()
    refused = client.post(edit, opened.context["form"].initial | {"text": SENTENCES[1], "article": article.pk})
    assert (refused.status_code, "has been deleted" in refused.text, ReferenceSummary.objects.count()) == (409, True, 0)
    client.post(edit, refused.context["form"].data.dict())
    assert ReferenceSummary.objects.get().text == SENTENCES[1]
