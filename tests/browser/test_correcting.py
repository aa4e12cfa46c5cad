"""Struck-out web copy, and the editor's word on a text's structure."""

import pytest
from playwright.sync_api import expect

from summarizer.engine import summarize

# Farmers marched in Nashik. Officials met them. Meanwhile traffic stood still for two hours. Talks resume tomorrow.
WEB_COPY = (
    "नाशिकमध्ये शेतकऱ्यांनी ( farmers protest ) सोमवारी मोठा मोर्चा काढला. अधिकाऱ्यांनी दुपारी आंदोलकांची भेट घेतली. "
    "दरम्यान, महामार्गावरील वाहतूक दोन तास ठप्प झाली होती. उद्या सकाळी पुन्हा चर्चा होणार आहे."
)


@pytest.fixture
def copy(page):
    def press():
        page.get_by_role("button", name="Copy", exact=True).click()
        expect(page.locator("#copied")).to_have_text("Copied")
        return page.evaluate("navigator.clipboard.readText()")

    return press


def test_a_tag_is_struck_out_until_it_is_clicked(page, paste, copy, settled):
    paste(WEB_COPY)
    page.locator("#percent").fill("100")
    settled()
    tag = page.locator("#s0 [data-strike]")
    expect(tag).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("#extract")).not_to_contain_text("farmers")
    tag.click()
    expect(page.locator("#extract")).to_contain_text("शेतकऱ्यांनी ( farmers protest ) सोमवारी")
    assert copy() == WEB_COPY
    page.locator("#s0 + .handle").click()
    page.get_by_role("button", name="Strike them out again").click()
    expect(page.locator("#extract")).to_contain_text("शेतकऱ्यांनी सोमवारी")


def test_a_filler_comes_and_goes_with_the_sentence_before_it_during_a_drag(page, paste, settled, extract):
    paste(WEB_COPY)
    page.get_by_label("Method").select_option("lead")
    page.locator("#s2").press("k")
    settled()
    for percent, is_kept in [(1, False), (100, True), (1, False)]:
        page.locator("#percent").evaluate(
            "(slider, to) => { slider.value = to; slider.dispatchEvent(new Event('input', { bubbles: true })) }",
            percent,
        )
        shown = " ".join(extract())
        assert ("दरम्यान" in shown, "महामार्गावरील" in shown) == (is_kept, True)
        expect(page.locator("#count [data-unit=words]")).to_have_text(str(len(shown.split())))


def test_every_step_of_the_slider_copies_what_it_shows(page, paste, copy):
    paste(WEB_COPY)
    for percent in (1, 50, 75, 100):
        page.locator("#percent").fill(str(percent))
        expect(page.locator("#copied")).to_be_empty()
        assert copy() == summarize(WEB_COPY, ratio=percent / 100).text


def test_several_stories_can_be_called_one_and_a_line_marked_as_a_headline(page, paste, sample):
    paste(sample("mr-page"))
    headlines = page.locator("#article .headline")
    expect(headlines).to_have_count(3)
    second = headlines.nth(1).get_attribute("id")
    page.get_by_text("Fit", exact=True).click()
    page.get_by_label("This text is").select_option("one")
    expect(headlines).to_have_count(1)
    page.get_by_label("This text is").select_option("")
    page.keyboard.press("Escape")
    expect(headlines).to_have_count(3)
    for role, count in [("crosshead", 2), ("headline", 3)]:
        page.locator(f"#{second} + .handle").click()
        page.get_by_role("button", name=f"Mark as a {role}").click()
        expect(headlines).to_have_count(count)
