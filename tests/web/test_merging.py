import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from summarizer.formats import read_document
from summarizer.models import Article
from summarizer.services.articles import storing
from summarizer.services.merging.suggesting import suggestions
from tests.reports import EVENTS, HOSPITAL, MR_AGENCY, MR_REPORTER, OWNER, PA_REPORTER, TOLLS
from tests.web.tabs import Tab, approved

pytestmark = pytest.mark.django_db


@pytest.fixture
def merged(client):
    def merge(*articles):
        answer = client.post(reverse("merge"), {"articles": [article.pk for article in articles]}, follow=True)
        return answer.context["article"]

    return merge


@pytest.fixture
def reports(add):
    return add(MR_REPORTER), add(MR_AGENCY)


def number_of(tab, words, source):
    return next(s.index for s in tab.sentences if words in s.text and s.source == source)


def findings(tab):
    return [finding.message for finding in tab.change().context["findings"]]


def test_suggestions_are_of_the_event_the_desk_and_the_library(add, reports, sample, outsider):
    reporter, agency = reports
    add(sample("mr-news"))
    add(MR_AGENCY, to=outsider.desk)
    storing.move_to_bin(add(MR_AGENCY), "")
    copy = add(MR_REPORTER.replace("पहाटे", "सकाळी"))
    assert [(found.article, found.is_near_copy) for found in suggestions(reporter)] == [(copy, True), (agency, False)]


def test_an_old_report_is_found_behind_many_newer_articles_with_no_more_queries(add, sample):
    agency, reporter = add(MR_AGENCY), add(MR_REPORTER)
    with CaptureQueriesContext(connection) as few:
        suggestions(reporter)
    for number in range(130):
        add(f"नाशिक जिल्हा रुग्णालयात सोमवारी {number} क्रमांकाचा कक्ष उघडला. पोलिसांनी माहिती दिली.")
    storing.move_to_bin(reporter, "")
    latest = add(MR_REPORTER)
    with CaptureQueriesContext(connection) as many:
        assert suggestions(latest)[0].article == agency
    assert len(many) == len(few)


def test_a_merged_brief_is_no_near_copy_and_is_not_suggested_to_its_own_reports(merged, reports):
    first, second = merged(*reports), merged(*reports)
    assert [(found.article, found.is_near_copy) for found in suggestions(first)] == [(second, False)]
    assert first not in [found.article for found in suggestions(reports[0])]


def test_the_page_of_a_lone_article_gets_no_panel(client, article):
    assert client.get(reverse("related", args=[article.pk])).text.strip() == ""


def test_a_merged_brief_is_pinned_approved_and_stored_with_its_sources(client, merged, reports):
    tab = Tab(client, merged(*reports))
    tab.change(unit="ratio", percent=100)
    tab.mark("keep", number_of(tab, HOSPITAL["mr"], 1))
    assert tab.text.count(HOSPITAL["mr"]) == 1
    tab.approve()
    excerpts = tab.stored.approved.brief.excerpts
    assert [excerpt.source for excerpt in excerpts if HOSPITAL["mr"] in excerpt.text] == [1]
    assert client.get(tab.stored.approved.get_absolute_url()).text.count("data-source") == len(excerpts)


def test_a_fact_that_the_editor_keeps_twice_is_a_finding(client, merged, reports):
    tab = Tab(client, merged(*reports))
    for source in (0, 1):
        tab.mark("keep", number_of(tab, HOSPITAL["mr"], source))
    assert "This sentence repeats an earlier one." in findings(tab)


def test_a_disagreement_is_a_finding_until_one_figure_is_chosen(client, merged, reports):
    tab = Tab(client, merged(*reports))
    assert [message for message in findings(tab) if "१२" in message and "१४" in message]
    tab.mark("keep", number_of(tab, "१४", 1))
    assert "१२" not in tab.text
    assert not [message for message in findings(tab) if "figures" in message]
    tab.mark("keep", number_of(tab, "१२", 0))
    assert [message for message in findings(tab) if "figures" in message]


def test_edited_text_keeps_its_sources_and_its_disagreement(client, merged, reports):
    tab = Tab(client, merged(*reports))
    tab.change(text=tab.sentences[number_of(tab, "१४", 1)].published().replace("सोमवारी", "काल"))
    assert [excerpt.source for excerpt in tab.stored.brief.excerpts] == [1]
    assert [message for message in findings(tab) if "figures" in message]


def test_corrections_and_markup_come_along_and_stay_in_their_report(client, desk, merged, reports):
    picture = "<figure><figcaption>दरीतील बसचे अवशेष आज काढले.</figcaption></figure>"  # the wreck was lifted today
    page = f"<article><h1>मदत</h1><p>{MR_AGENCY.splitlines()[2]}</p>{picture}</article>"
    marked = storing.add_article(desk, storing.check_text(read_document("a.html", page.encode())), "")
    before = Tab(client, marked)
    before.mark_at("join", before.sentences[5].start)
    tab = Tab(client, merged(reports[0], marked))
    tab.mark_at("join", next(s.start for s in tab.sentences if s.source))
    assert [s.text for s in tab.sentences if s.source] == [s.text for s in before.sentences]
    assert tab.sentences[-1].role == "caption"


def test_merging_a_merged_brief_takes_each_report_once(client, add, merged, reports):
    again = merged(merged(*reports), reports[1], add(EVENTS["mr"][2]))
    assert len(again.revision.reports) == again.made_from.count() == 3


def test_what_cannot_be_merged_is_refused_and_nothing_is_stored(client, add, reports):
    binned, punjabi, first = add(MR_AGENCY), add(PA_REPORTER), reports[0].pk
    storing.move_to_bin(binned, "")
    cases = [([], 400), ([first, first], 400), (["x"], 400), ([first, ""], 400), ([first, punjabi.pk], 400)]
    for ids, status in [*cases, ([first] * 31, 400), ([first, binned.pk], 409), ([first, 10**30], 404)]:
        assert client.post(reverse("merge"), {"articles": ids}).status_code == status, ids
    assert Article.objects.count() == 4


def test_reports_of_two_desks_are_never_merged(add, reports, owner, outsider):
    ids = {"articles": [reports[0].pk, add(MR_AGENCY, to=outsider.desk).pk]}
    assert owner.post(reverse("merge"), ids).status_code == 404
    owner.user.desks.add(outsider.desk)
    assert owner.post(reverse("merge"), ids).status_code == 400


def test_the_reports_in_a_merged_brief_cannot_be_rewritten(client, merged, reports):
    article = merged(*reports)
    assert "merge again" in client.post(reverse("revise", args=[article.pk]), {"text": MR_AGENCY}).text
    assert article.revisions.count() == 1


def test_deleting_a_report_says_where_its_text_remains(client, merged, reports):
    article = merged(*reports)
    storing.move_to_bin(reports[1], "")
    answer = client.post(reverse("delete-for-good", args=[reports[1].pk]), follow=True)
    assert f'to erase it: <a href="{article.get_absolute_url()}"' in answer.text
    assert "was deleted from the library" in client.get(reverse("related", args=[article.pk])).text


@pytest.mark.parametrize("code", EVENTS)
def test_an_update_leads_with_the_news_and_leaves_the_approved_brief(client, add, code):
    earlier, later = add(EVENTS[code][0]), add(EVENTS[code][2])
    address = reverse("follow-up", args=[earlier.pk, later.pk])
    assert client.get(address).status_code == 409
    approved(client, earlier)
    before = Tab(client, earlier).text
    tab = Tab(client, client.post(address, follow=True).context["article"])
    assert OWNER[code] in tab.stored.brief.excerpts[1].text
    assert (TOLLS[code][0] in tab.text, TOLLS[code][2] in tab.text) == (False, True)
    assert set(tab.article.made_from.all()) == {earlier, later}
    assert Tab(client, earlier).stored.approved.text == before


def test_a_report_that_adds_nothing_makes_no_update(client, add):
    earlier, copy = add(MR_REPORTER), add(MR_REPORTER)
    approved(client, earlier)
    address = reverse("follow-up", args=[earlier.pk, copy.pk])
    assert "adds nothing" in client.get(address).text
    assert client.post(address).status_code == 400
