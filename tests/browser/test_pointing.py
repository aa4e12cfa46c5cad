"""A click or a tap acts on what the editor saw, and what it did is in sight."""

from playwright.sync_api import expect

from summarizer.models import Article
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand
from tests.browser.steps import FAULTY, click_across, clipboard, held


def test_a_double_click_presses_nothing_that_comes_under_the_pointer(page, paste, sample, settled):
    paste(sample("pa-news"))
    page.locator("#edit").click()
    expect(page.locator("#final-text")).to_be_focused()
    page.locator("#approve").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("button", name="Copy", exact=True).click()
    clipboard(page)
    assert Article.objects.get().approval is None


def test_on_a_phone_a_tap_says_what_it_put_in_and_pushed_out(page, paste, sample, settled):
    page.set_viewport_size({"width": 360, "height": 740})
    paste(sample("pa-news"))
    page.get_by_label("Method").select_option("lead")
    settled()
    last, pushed = page.locator(".sentence").last, page.locator(".sentence[aria-pressed=true]").last.text_content()
    last.click()
    expect(page.locator("#tapped p")).to_have_text([f"Put in: {last.text_content()}", f"Left out now: {pushed}"])
    expect(page.locator("#tapped")).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_checks_leave_the_box_and_its_caret_in_sight(page, article, sample):
    change_draft(article, Change(0, text=f"999 888 777 666 {sample('pa-news')}"), Hand(""))
    page.set_viewport_size({"width": 360, "height": 400})  # what a keyboard leaves
    page.goto(article.get_absolute_url())
    page.locator("#final-text").press("Control+Home")
    page.locator("#final-text").evaluate("box => box.scrollIntoView()")
    expect(page.locator(".finding").first).to_be_in_viewport()
    page.wait_for_function("() => document.querySelector('.pane-foot').getBoundingClientRect().top > 0.8 * innerHeight")
    page.get_by_role("button", name="Approve and next").focus()
    expect(page.get_by_role("button", name="Approve and next")).to_be_in_viewport()


def test_an_answer_in_the_middle_of_a_click_does_not_swallow_an_approval(page, article):
    change_draft(article, Change(0, is_edited=True), Hand(""))
    page.goto(article.get_absolute_url())
    box, tab = page.locator("#final-text"), page.get_by_role("button", name="Any length")
    click_across(page, page.locator("#approve"), held(page, "**/change/", lambda: box.fill(FAULTY)))
    expect(page.locator("#status")).to_have_text("Approved")
    expect(tab).to_have_text("Any length ✓")
    box.fill("ਹੋਰ ਲਿਖਤ।")  # another text
    expect(tab).to_have_text("Any length")
