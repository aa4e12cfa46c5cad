"""The library as the day's queue."""

from playwright.sync_api import expect

from summarizer.models import Article
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand
from tests.browser.steps import FAULTY, clipboard


def test_the_queue_copies_and_approves_and_goes_on(page, add, sample):
    older, newer = add(sample("pa-news")), add(sample("mr-news"))
    page.goto("/library/")
    row = page.locator(".queued").last
    row.get_by_role("button", name="Copy").click()
    row.locator("summary").click()
    assert clipboard(page).split() == row.locator(".opening .reading").inner_text().split()
    page.get_by_role("link", name=newer.label).click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Approve and next").click()
    expect(page.locator("h1")).to_have_text(older.label)
    page.wait_for_load_state()
    page.get_by_role("button", name="Approve and next").click()
    expect(page.get_by_text("No draft is left.")).to_be_visible()
    assert not Article.objects.filter(approval=None).exists()


def test_approve_and_next_stops_at_a_check_that_the_last_keystroke_opened(page, add, sample):
    older, newer = add(sample("mr-news")), add(sample("pa-news"))
    change_draft(newer, Change(0, is_edited=True), Hand(""))
    page.goto(newer.get_absolute_url())
    page.locator("#final-text").fill(FAULTY)
    page.get_by_role("button", name="Approve and next").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("does not have the number 999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not Article.objects.exclude(approval=None).exists()
    page.get_by_role("button", name="Approve and next").click()
    page.get_by_role("button", name="Approve anyway and go on").click()
    expect(page.locator("h1")).to_have_text(older.label)
    assert Article.objects.get(pk=newer.pk).approval.text == FAULTY


def test_after_back_a_tick_is_on_its_article_though_the_rows_have_moved(page, article, add, sample):
    page.goto("/library/")
    page.locator("[name=articles]").check()
    page.get_by_role("link", name=article.label).click()
    add(sample("mr-news"))
    page.go_back()
    expect(page.locator("[name=articles]")).to_have_count(2)
    expect(page.locator("[name=articles]:checked")).to_have_value(str(article.pk))
