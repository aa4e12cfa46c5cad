import pytest
from django.urls import reverse

from summarizer.engine.evaluation import Scorer
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.models import Revision
from summarizer.services.articles import recent
from summarizer.services.articles.revisions import analyze_revision


def revision(text, **fields):
    return Revision(text=text, **{"language": "mr"} | fields)


@pytest.mark.parametrize("name", ["pa-news", "mr-page", "hi-news", "en-news"])
def test_a_paste_is_analysed_once_and_as_a_later_visit_would(client, add, sample, monkeypatch, name):
    article = add(sample(name), title=" शीर्षक ")
    monkeypatch.setattr(recent, "analyze_revision", None)
    shown = client.get(article.get_absolute_url()).context["workspace"].ranking.document
    assert shown == analyze_revision(Revision.objects.get())


@pytest.mark.parametrize("change", [{"language": "hi"}, {"title": "पाऊस"}])
def test_the_same_text_read_another_way_is_another_entry(change):
    text = "आज पाऊस पडला आहे."
    assert recent.analysed(revision(text)) is recent.analysed(revision(text))
    assert recent.analysed(revision(text, **change)) is not recent.analysed(revision(text))


def test_old_articles_make_room_and_the_longest_text_fits():
    first = recent.analysed(revision("पहिला लेख आहे."))
    for number in range(8):
        recent.analysed(revision(f"लेख क्रमांक {number} आहे."))
    assert recent.analysed(revision("पहिला लेख आहे.")) is not first
    longest = revision("आज पाऊस पडला आहे.".ljust(MAX_CHARACTERS))
    assert recent.analysed(longest) is recent.analysed(longest)


def test_the_chart_is_worked_out_again_only_when_it_would_differ(client, add, sample, monkeypatch):
    article = add(sample("mr-story") + " तक्ता.")
    refer, compare = (reverse(name, args=[article.pk]) for name in ("add-reference", "compare"))
    drawn, curve = [], Scorer.rouge1_curve
    monkeypatch.setattr(Scorer, "rouge1_curve", lambda *parts: drawn.append(1) or curve(*parts))

    def is_drawn(**query):
        drawn.clear()
        assert "line-chart" in client.get(compare, query, headers={"HX-Request": "true"}).text
        return bool(drawn)

    client.post(refer, {"text": sample("mr-story")[:200]})
    assert [is_drawn(), is_drawn(percent=70, method="lead"), is_drawn(stemmed="on")] == [True, False, True]
    client.post(refer, {"text": sample("mr-story")[-200:]})
    assert is_drawn()
