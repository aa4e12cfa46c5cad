import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from summarizer.models import Desk, Profile, ReferenceSummary
from tests.web.tabs import approved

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


def test_scores_are_per_reference_with_mean_best_and_the_peoples_ceiling(refer, compare):
    refer(text=SENTENCES[0], author="अ")
    refer(text=SENTENCES[2], author="ब")
    page = compare(percent=10)
    assert scores(page, "rouge1") == [1, 0, 0.5, 1, 0]
    assert "Gold summary at 50%" in page.text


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
