"""What an editor must read before going on is in sight, on a phone too."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from summarizer.engine.selection import Length
from summarizer.services.batches.collections import file_article
from summarizer.services.drafts.settings import Settings
from summarizer.services.judging import trials
from tests.browser.steps import held
from tests.formats.collections.makers import as_csv

THEIRS, MINE = "ਸਾਥੀ ਦੀ ਸੋਧ।", "ਮੇਰੀ ਸੋਧ।"  # a colleague's edit, and mine


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 360, "height": 800})
    return page


@pytest.fixture
def judging(phone, article):
    file_article(article, "Desk")
    article.refresh_from_db()
    entrants = (Settings(Length(), method, None) for method in ("lead", "textrank"))
    phone.goto(trials.next_judgement(trials.start_trial(article.collection, *entrants, ""), "").get_absolute_url())
    phone.get_by_label("B", exact=True).check()
    return phone


def assert_whole(locator):
    locator.scroll_into_view_if_needed()
    assert locator.evaluate(
        "one => one.getBoundingClientRect().right <= one.closest('.scroll').getBoundingClientRect().right"
    )
    assert locator.evaluate("one => one.closest('.scroll').scrollLeft") == 0


def test_a_refused_form_shows_where_their_text_differs(page, new_context, article):
    url, text, other = f"{article.get_absolute_url()}edit/", article.revision.text, new_context().new_page()
    page.goto(url)
    other.goto(url)
    other.locator("#id_text").fill(f"{text}\n{THEIRS}")
    other.get_by_role("button", name="Save the article").click()
    other.wait_for_url(f"**{article.get_absolute_url()}")
    page.locator("#id_text").fill(f"{MINE}\n{text}")
    page.get_by_role("button", name="Save the article").click()
    expect(page.locator(".theirs mark")).to_have_text([THEIRS])
    expect(page.locator(".theirs mark")).to_be_in_viewport()


@pytest.mark.parametrize("is_repeat", [False, True], ids=["new words", "a line said again"])
def test_a_conflict_marks_each_difference_and_not_what_lies_between(page, new_context, article, is_repeat):
    other = new_context().new_page()
    for one in (page, other):
        one.goto(article.get_absolute_url())
    for one in (page, other):
        one.locator("#edit").click()
        expect(one.locator("#final-text")).to_be_visible()
    text = other.locator("#final-text").input_value()
    theirs = text.splitlines()[0] if is_repeat else THEIRS
    with other.expect_response("**/change/"):
        other.locator("#final-text").fill(f"{text}\n{theirs}")
    page.locator("#final-text").fill(f"{MINE}\n{text}")
    expect(page.locator("#their-text mark")).to_have_text([theirs])
    expect(page.locator("#my-text mark")).to_have_text([MINE])


def test_a_conflict_does_not_show_one_text_twice(page, new_context, article):
    other = new_context().new_page()
    page.goto(article.get_absolute_url())
    page.locator("#edit").click()
    expect(page.locator("#final-text")).to_be_visible()
    other.goto(f"{article.get_absolute_url()}edit/")
    other.locator("#id_title").evaluate("(field, title) => (field.value = title)", THEIRS)
    other.get_by_role("button", name="Save the article").click()
    other.wait_for_url(f"**{article.get_absolute_url()}")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#conflict")).to_contain_text("the article’s headline")
    expect(page.get_by_text("The words are the same in both.")).to_be_visible()
    expect(page.locator("#my-text")).to_be_hidden()


def test_a_panel_that_loads_late_does_not_wipe_a_refusal(page, article):
    related = reverse("related", args=[article.pk])
    request = held(page, f"**{related}", lambda: page.goto(article.get_absolute_url()))
    page.route("**/change/", lambda route: route.abort())
    page.locator("#s2").press("d")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#alert")).to_contain_text("Not saved yet")
    request.continue_()
    expect(page.locator("#related.htmx-request")).to_have_count(0)
    assert "Not saved yet" in page.locator("#alert").text_content()


def test_a_panel_that_loads_at_the_second_try_takes_back_its_failure(page, article, settled):
    page.goto(article.get_absolute_url())
    settled()
    page.route(f"**{reverse('details', args=[article.pk])}*", lambda route: route.abort(), times=1)
    opener = page.get_by_text("Keyphrases, names, counts and duplicates")
    opener.click()
    expect(page.locator("#alert")).to_contain_text("did not answer")
    opener.click()
    opener.click()
    expect(page.locator("#alert")).to_be_empty()


def test_a_refusal_under_a_long_article_is_brought_into_sight(judging):
    for answer in judging.get_by_label("No", exact=True).all():
        answer.check()
    judging.get_by_label("Keep it as a reference").first.check()
    judging.get_by_role("button", name="Save and go on").click()
    expect(judging.get_by_text("Only an extract that could run")).to_be_in_viewport()


def test_a_trials_results_fit_a_phone(judging):
    for answer in judging.get_by_label("Yes").all():
        answer.check()
    judging.get_by_role("button", name="Save and go on").click()
    assert_whole(judging.locator("td.number").last)


def test_the_first_scores_fit_a_phone(phone, article):
    phone.goto(f"{article.get_absolute_url()}references/new/")
    phone.get_by_label("Author").fill("ਰਾਤ ਦੇ ਡੈਸਕ ਦਾ ਮੁੱਖ ਉਪ ਸੰਪਾਦਕ ਅਤੇ ਸਾਥੀ")
    phone.get_by_label("Summary").fill(article.revision.text.splitlines()[2])
    phone.get_by_role("button", name="Save the reference").click()
    assert_whole(phone.locator("#scores [data-measure=recall]").first)


def test_the_previews_notices_fit_a_phone(phone, article):
    table = as_csv([["text", "summary"], [article.revision.text, "N/A"]])
    phone.goto("/collections/")
    phone.get_by_label("File").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": table})
    phone.get_by_role("button", name="Preview").click()
    assert_whole(phone.get_by_text("is not a summary"))
