"""The page stays true while answers are on their way, parts of it are replaced, or another tab is at work."""

import pytest
from playwright.sync_api import expect

from summarizer.engine import summarize
from summarizer.models import Draft, StoredBrief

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
    page.route("**/change/", lambda route: route.continue_() if routes else routes.append(route))
    page.locator("#s18").press("k")
    page.locator("#s19").press("k")
    while not routes:
        page.wait_for_timeout(20)
    return routes[0]


def test_a_pin_that_waits_its_turn_is_in_the_copy(page, held):
    page.get_by_role("button", name="Copy", exact=True).click()
    held.continue_()
    expect(page.locator("#copied")).to_have_text("Copied")
    assert page.locator("#s19").text_content() in StoredBrief.objects.get().text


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
    assert not StoredBrief.objects.exists()


def test_a_split_in_a_long_text_keeps_the_readers_place(page, paste):
    def bottom():
        page.evaluate("async () => { for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame) }")
        return page.locator("#s300").evaluate("sentence => sentence.getBoundingClientRect().bottom")

    paste(LONG)
    page.locator("#s300").focus()
    before = bottom()
    page.keyboard.press("s")
    page.locator("dialog [data-mark=split]").first.click()
    expect(page.locator(".sentence")).to_have_count(401)
    assert bottom() == pytest.approx(before, abs=10)


def test_the_list_of_duplicates_follows_a_split(page, paste):
    repeated = "शहरात मंगळवारी पाणी येणार नाही."
    paste(f"धरणातील साठा निम्म्यावर आला. {repeated} टँकरची संख्या वाढवली जाईल. {repeated}")
    page.get_by_text("Keyphrases, names, counts and duplicates").click()
    expect(page.locator("#details .ruled")).to_have_text(repeated)
    page.locator(".duplicate").press("s")
    page.locator("dialog [data-mark=split]").first.click()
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


def test_a_click_on_a_stale_page_brings_a_colleagues_slot_and_text(page, other, settled):
    other.get_by_text("Fit", exact=True).click()
    other.get_by_role("button", name="60 words").click()
    other.get_by_role("button", name="Edit the text").click()
    other.locator("#final-text").fill("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    settled(other)
    page.locator("#s19").click()
    expect(page.locator("#meanwhile")).to_be_visible()
    expect(page.locator("#final-text")).to_have_value("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    expect(page.locator("#amount")).to_have_value("60")


def test_a_tab_follows_a_revised_article_but_pins_nothing_in_it_blindly(page, other, sample):
    other.get_by_role("link", name="Edit article").click()
    other.locator("textarea").fill(sample("pa-story"))
    with other.expect_navigation():
        other.locator("button.primary").click()
    page.locator("#s5").press("d")
    page.get_by_role("button", name="Take theirs").click()
    expect(page.locator("h1")).to_have_text(other.locator("h1").text_content())
    assert Draft.objects.get().marks == []


def test_a_stale_approval_shows_both_versions_and_a_way_on(page, other, settled, extract):
    mine = " ".join(extract())
    other.locator("#s19").press("k")
    settled(other)
    page.locator("#approve").click()
    expect(page.locator("#my-text")).to_have_text(mine)
    expect(page.locator("#their-text")).to_have_text(" ".join(extract(other)))
    with page.expect_navigation():
        page.get_by_role("button", name="Take theirs").click()
    page.locator("#approve").click()
    expect(page.locator("#status")).to_have_text("Approved")
    expect(page.locator("#approved")).to_have_text(" ".join(extract(other)))


@pytest.mark.parametrize("presses", [["#s18"], ["#s17", "#s18"]])
def test_a_copy_does_not_take_along_a_change_that_came_with_an_answer(page, other, settled, presses):
    other.locator("#s19").press("k")
    settled(other)
    page.evaluate("all => all.forEach((one) => document.querySelector(one).click())", [*presses, "[data-copy]"])
    expect(page.locator("#conflict")).to_contain_text("Nothing has gone out")
    assert not StoredBrief.objects.exists()


@pytest.mark.parametrize("pause", [0, 450])
def test_a_double_click_selects_a_word_and_pins_nothing(page, paste, sample, settled, pause):
    paste(sample("pa-news"))
    page.locator("#s2").hover(position={"x": 30, "y": 12})
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(pause)
    settled()
    assert Draft.objects.get().marks == []
    expect(page.locator("#s2")).to_have_attribute("data-pin", "")


@pytest.mark.parametrize("way", ["mouse", "keyboard", "touch"])
def test_a_sentences_tools_stay_put_for_every_way_of_reaching_them(new_context, paste, sample, way):
    page = new_context(has_touch=True).new_page()
    paste(sample("pa-news"), on=page)
    sentence, handle = page.locator("#s3"), page.locator("#s3 + .handle")
    why = page.get_by_role("button", name="Why this sentence?", exact=True)
    if way == "keyboard":
        sentence.focus()
        for key in ("Tab", "Enter", "Enter"):
            page.keyboard.press(key)
    elif way == "touch":
        handle.tap()
        why.tap()
    else:
        sentence.hover()
        for target in (handle, why):
            box = target.bounding_box()
            page.mouse.move(x := box["x"] + box["width"] / 2, y := box["y"] + box["height"] / 2, steps=25)
            page.mouse.click(x, y)
    expect(page.locator("dialog blockquote")).to_have_text(sentence.text_content())
    assert Draft.objects.get().marks == []


def test_joining_is_two_clicks_from_a_sentence(page, paste, sample):
    paste(sample("pa-news"))
    both = " ".join(page.locator(f"#s{n}").text_content() for n in (2, 3))
    page.locator("#s2 + .handle").click()
    page.get_by_role("button", name="Join with the next").click()
    expect(page.locator("#s2")).to_have_text(both)


def test_moving_to_the_bin_keeps_the_search(page, paste, sample):
    paste(sample("mr-news"))
    page.goto("/library/?q=पाणी")
    page.locator("[name=articles]").check()
    page.get_by_role("button", name="Move to the bin").click()
    expect(page.get_by_text("Moved to the bin")).to_be_visible()
    expect(page.get_by_label("Search")).to_have_value("पाणी")


def test_a_closed_dialog_does_not_take_the_focus_from_what_the_editor_did_next(page, paste, sample):
    paste(sample("pa-news"))
    page.locator("#s1").press("w")
    expect(page.get_by_role("dialog")).to_be_visible()
    # A browser announces the closing later, and on a busy computer the next keys come first.
    page.get_by_role("dialog").evaluate("""dialog => new Promise((announced) => {
        dialog.addEventListener("close", announced);
        dialog.close();
        document.querySelector("#s1 + .handle").click();
    })""")
    expect(page.locator("[data-tool=join]")).to_be_visible()


def test_controls_that_were_set_before_the_scripts_came_take_effect(page, paste, sample, extract, settled):
    paste(sample("pa-news"))
    routes = []
    page.route("**/js/slider*.js", lambda route: routes.append(route))
    page.reload(wait_until="commit")
    page.locator("#percent").fill("80")
    page.get_by_label("Method").select_option("lead")
    while not routes:
        page.wait_for_timeout(20)
    routes[0].continue_()
    page.wait_for_load_state()
    settled()
    wanted = summarize(sample("pa-news"), method="lead", ratio=0.8).brief
    assert extract() == [excerpt.text for excerpt in wanted.excerpts]
