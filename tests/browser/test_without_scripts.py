"""The article's page in a browser that runs no scripts."""

import pytest
from playwright.sync_api import expect

from summarizer.models import Article, Draft
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand

FAULTY = "ਉੱਥੇ 999 ਘੋੜੇ ਸਨ।"  # there were 999 horses


@pytest.fixture
def page(new_context):
    return new_context(java_script_enabled=False).new_page()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_apply_changes_only_the_controls_that_were_moved(page, article):
    page.goto(article.get_absolute_url())
    press(page, "App card")
    slot = Article.objects.get().slot_id
    change_draft(article, Change(0, slot, focus="ਪਾਣੀ"), Hand("teammate"))  # water
    page.get_by_label("Method").select_option("lead")
    press(page, "Apply")
    draft = Draft.objects.filter(slot=slot).values_list("method", "focus", "unit", "amount")
    assert draft.get()[:3] == ("lead", "ਪਾਣੀ", "slot")
    page.locator("#percent").fill("90")
    press(page, "Apply")
    assert draft.get()[2:] == ("ratio", 0.9)
    press(page, "Fit the slot")
    assert draft.get()[2] == "slot"
    page.get_by_text("Fit", exact=True).click()
    page.get_by_label("At most").fill("45")
    press(page, "Apply")
    assert draft.get()[2:] == ("words", 45)


def test_approve_and_next_shows_open_checks_first_and_goes_on(page, article, add, sample):
    newer = add(sample("pa-story"))
    change_draft(newer, Change(0, text=FAULTY), Hand(""))
    page.goto(newer.get_absolute_url())
    expect(page.get_by_role("textbox", name="Final text")).to_have_count(0)
    expect(page.locator("#printed-text")).to_be_visible()
    expect(page.locator("#printed-text")).to_have_text(FAULTY)
    press(page, "Approve and next")
    expect(page.locator("main")).to_contain_text("does not have the number 999")
    assert not Article.objects.exclude(approval=None).exists()
    press(page, "Approve anyway and go on")
    expect(page.locator("h1")).to_have_text(article.label)
    press(page, "Approve and next")
    expect(page.get_by_text("No draft is left.")).to_be_visible()
    assert Article.objects.get(pk=newer.pk).approval.text == FAULTY
