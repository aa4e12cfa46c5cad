"""The main flow in the system's own Firefox, driven through WebDriver BiDi."""

import pytest
from playwright.sync_api import expect

from summarizer.engine import summarize
from tests.formats.programs import program


@pytest.fixture
def page(playwright, live_server, transactional_db, settings):
    browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program("firefox-esr"))
    # Firefox has no command yet for the media features that Playwright would set.
    as_they_are = dict.fromkeys(["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null")
    page, faults = browser.new_page(base_url=live_server.url, **as_they_are), []
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(f"/?key={settings.ACCESS_KEY}")
    yield page
    browser.close()
    assert faults == []


def test_paste_slide_edit_copy_approve_and_compare(page, paste, sample, extract, settled):
    text = sample("pa-news")
    paste(text)
    assert extract() == [excerpt.text for excerpt in summarize(text).brief.excerpts]

    page.locator("#percent").press("End")
    settled()
    assert extract() == [excerpt.text for excerpt in summarize(text, ratio=1).brief.excerpts]

    written = "ਕਿਸਾਨਾਂ ਨੂੰ ਪਾਣੀ ਮਿਲੇਗਾ।"  # the farmers will get water
    page.get_by_role("button", name="Edit the text").click()
    page.locator("#text").fill(written)
    settled()
    with page.expect_response("**/summaries/*/export/*/"):
        page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#copied")).not_to_be_empty()

    with page.expect_response("**/approve/"):
        page.locator("#approve").click()
    settled()
    page.get_by_role("link", name="Compare").click()
    expect(page.locator("#results")).to_be_visible()

    page.goto("/")
    page.get_by_label("Article", exact=True).press("Control+v")
    expect(page.get_by_label("Article", exact=True)).to_have_value(written)
    page.goto("/library/")
    expect(page.locator("main li, main tbody").first).to_contain_text("Approved")
