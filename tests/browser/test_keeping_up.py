"""The page stays true while answers are on their way, parts of it are replaced, or another tab is at work."""

import pytest
from playwright.sync_api import expect

from summarizer.models import Draft, GeneratedSummary

LONG = "\n\n".join(f"प्रभाग {n} मध्ये {7 * n + 300} घरांना पाणी मिळाले." for n in range(400))


@pytest.fixture
def other(page, paste, sample):
    """A second tab on the same article."""
    paste(sample("pa-news"))
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


@pytest.fixture
def held(page, paste, sample):
    """The first of two pins, which the server has not been given yet. The second waits behind it."""
    paste(sample("pa-news"))
    routes = []
    page.route("**/mark/", lambda route: route.continue_() if routes else routes.append(route))
    page.locator("#s18").press("k")
    page.locator("#s19").press("k")
    while not routes:
        page.wait_for_timeout(20)
    return routes[0]


def test_a_pin_that_waits_its_turn_is_in_the_copy(page, held):
    page.get_by_role("button", name="Copy", exact=True).click()
    held.continue_()
    expect(page.locator("#copied")).to_have_text("Copied")
    assert page.locator("#s19").text_content() in GeneratedSummary.objects.get().text


def test_leaving_asks_first_while_a_pin_waits(page, held):
    page.on("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.get_by_role("link", name="History").click(no_wait_after=True)
    held.continue_()
    expect(page.locator("#x19")).to_be_visible()


def test_undo_works_with_the_focus_on_copy(page, paste, sample):
    paste(sample("pa-news"))
    page.locator("#s19").press("k")
    expect(page.locator("#x19")).to_be_visible()
    page.get_by_role("button", name="Copy", exact=True).press("Control+z")
    expect(page.locator("#x19")).to_have_count(0)
    assert not GeneratedSummary.objects.exists()


def test_a_split_in_a_long_text_keeps_the_readers_place(page, paste):
    def bottom():
        page.evaluate("async () => { for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame) }")
        return page.locator("#s300").evaluate("sentence => sentence.getBoundingClientRect().bottom")

    paste(LONG)
    page.locator("#s300").focus()
    before = bottom()
    assert page.locator("#why-button").bounding_box()["y"] == pytest.approx(before, abs=10)
    page.keyboard.press("w")
    page.get_by_role("button", name="Split").press("Enter")
    expect(page.locator(".sentence")).to_have_count(401)
    assert bottom() == pytest.approx(before, abs=10)


def test_the_list_of_duplicates_follows_a_split(page, paste):
    repeated = "शहरात मंगळवारी पाणी येणार नाही."
    paste(f"धरणातील साठा निम्म्यावर आला. {repeated} टँकरची संख्या वाढवली जाईल. {repeated}")
    page.get_by_text("Keyphrases, names, counts and duplicates").click()
    expect(page.locator("#details .ruled")).to_have_text(repeated)
    page.locator(".duplicate").press("w")
    page.get_by_role("button", name="Split").click()
    expect(page.locator("#details .ruled")).to_have_text("None")


def test_the_keyboard_keeps_its_place_when_a_button_goes(page, paste, sample, settled):
    paste(sample("pa-news"))
    page.locator("#percent").fill("1")
    settled()
    page.get_by_text("Names and figures left out").press("Enter")
    first = page.locator("#omissions button").first
    added = first.text_content()
    first.press("Enter")
    expect(first).not_to_have_text(added)
    expect(first).to_be_focused()
    page.get_by_text("Export", exact=True).press("Enter")
    page.locator(".menu [data-copy]").first.press("Enter")
    expect(page.get_by_text("Export", exact=True)).to_be_focused()


def test_a_tab_is_told_that_another_began_to_edit_the_text(page, other):
    with other.expect_navigation():
        other.get_by_role("button", name="Edit the text").click()
    page.get_by_text("Names and figures left out").click()
    page.locator("#omissions button").first.click()
    expect(page.locator("#alert")).to_contain_text("Reload the page")


def test_a_tab_is_told_that_another_revised_the_article(page, other, sample):
    other.get_by_role("link", name="Edit article").click()
    other.locator("textarea").fill(sample("pa-story"))
    with other.expect_navigation():
        other.locator("button.primary").click()
    page.get_by_label("Method").select_option("lead")
    expect(page.locator("#alert")).to_contain_text("has been edited")
    assert not Draft.objects.filter(method="lead").exists()


def test_the_language_can_be_changed_on_a_refusal(page, other, settled):
    address = page.url
    other.locator("#s19").press("k")
    settled(other)
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("h1")).to_have_text("That did not work")
    page.get_by_role("button", name="मराठी").click()
    expect(page).to_have_url(address)
    expect(page.locator("html")).to_have_attribute("lang", "mr")


def test_moving_to_the_bin_keeps_the_search(page, paste, sample):
    paste(sample("mr-news"))
    page.goto("/library/?q=पाणी")
    page.get_by_role("button", name="Move to the bin").click()
    expect(page.get_by_role("status")).to_contain_text("is in the bin")
    expect(page.get_by_label("Search")).to_have_value("पाणी")
