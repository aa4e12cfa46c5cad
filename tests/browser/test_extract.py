import re

import pytest
from playwright.sync_api import expect

from summarizer.engine import summarize
from tests.formats import sites


def texts(summary):
    return [excerpt.text for excerpt in summary.brief.excerpts]


@pytest.mark.parametrize("name", ["pa-news", "mr-page"])
def test_paste_drag_and_read(page, paste, sample, extract, settled, name):
    text = sample(name)
    paste(text)
    assert extract() == texts(summarize(text))
    expect(page.locator("#article")).to_have_attribute("lang", name[:2])

    requests = []
    page.on("request", lambda request: request.resource_type != "font" and requests.append(request.url))
    slider = page.locator("#percent")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 0.3 * box["width"], box["y"] + 8)
    page.mouse.down()
    for share in (0.05, 0.9, 0.65):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + 8, steps=4)
        expected = summarize(text, ratio=int(slider.input_value()) / 100)
        assert extract() == page.locator("#article mark").all_text_contents() == texts(expected)
        assert page.locator("#count b").all_text_contents()[:3] == [
            str(len(part)) for part in (expected.sentences, expected.text.split(), expected.text)
        ]
    assert requests == []

    with page.expect_response("**/change/"):
        page.mouse.up()
    page.reload()
    assert extract() == texts(expected)


def test_pointing_lights_both_sides_and_asks_why(page, paste, sample):
    paste(sample("mr-news"))
    page.locator("#x2").hover()
    expect(page.locator("#s2")).to_have_class(re.compile("lit"))
    page.locator("#s0").hover()
    expect(page.locator("#x0")).to_have_class(re.compile("lit"))
    page.locator("#s2 + .handle").click()
    page.get_by_role("button", name="Why this sentence?").click()
    expect(page.get_by_role("dialog")).to_contain_text("Contribution")
    page.keyboard.press("Escape")
    page.get_by_text("Keyphrases, names, counts and duplicates").click()
    expect(page.locator("#details")).to_contain_text("Letters of the language")


def test_method_preset_and_copy(page, paste, sample, extract, settled):
    text = sample("pa-news")
    paste(text)
    page.get_by_label("Method").select_option("lead")
    settled()
    assert extract() == texts(summarize(text, method="lead"))
    page.get_by_text("Fit", exact=True).click()
    page.get_by_role("button", name="60 words").click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#copied")).to_have_text("Copied")
    capped = summarize(text, method="lead", words=60)
    assert page.evaluate("navigator.clipboard.readText()").split() == capped.text.split()
    assert extract() == texts(capped)
    page.locator("#percent").fill("50")
    settled()
    page.reload()
    assert extract() == texts(summarize(text, method="lead", ratio=0.5))


def test_pins_by_mouse_survive_and_undo(page, paste, sample, settled):
    paste(sample("pa-news"))
    last, first = page.locator("#s19"), page.locator("#s2")
    last.click(position={"x": 20, "y": 10})
    first.click(position={"x": 20, "y": 10})
    page.locator("#percent").fill("10")
    page.get_by_label("Method").select_option("lead")
    settled()
    page.reload()
    expect(page.locator("#x19")).to_be_visible()
    expect(page.locator("#x2")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#x2")).to_be_visible()


def test_the_whole_flow_by_keyboard(page, sample, settled):
    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"{selector} cannot be reached")

    page.goto("/")
    tab_to("textarea")
    page.keyboard.insert_text(sample("mr-news"))
    tab_to(".primary")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to("#percent")
    page.keyboard.press("ArrowRight")
    tab_to("#s0")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("k")
    expect(page.locator("#x1")).to_be_visible()
    expect(page.locator("#s1")).to_be_focused()
    page.keyboard.press("u")
    expect(page.locator("#x1")).to_have_count(0)
    page.keyboard.press("w")
    expect(page.get_by_role("dialog")).to_contain_text("A byline")
    page.keyboard.press("Escape")
    expect(page.locator("#s1")).to_be_focused()
    count = page.locator(".sentence").count()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    tab_to("[data-tool=join]")
    page.keyboard.press("Enter")
    expect(page.locator(".sentence")).to_have_count(count - 1)
    expect(page.locator("#s1")).to_be_focused()
    tab_to("[formaction$='approve/']")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Approved")
    expect(page.locator("main")).to_contain_text("31%")


def test_without_javascript(browser, browser_context_args, paste, sample, extract):
    with browser.new_context(java_script_enabled=False, **browser_context_args) as context:
        page = context.new_page()
        paste(sample("mr-news"), on=page)
        page.locator("#percent").fill("80")
        page.get_by_role("button", name="Apply").click()
        assert extract(page) == texts(summarize(sample("mr-news"), ratio=0.8))


def test_changes_made_offline_are_shown_as_unsaved_and_sent_later(page, paste, sample, settled):
    paste(sample("pa-news"))
    settled()
    page.context.set_offline(True)
    page.get_by_label("Method").select_option("lead")
    page.locator("#s2").press("d")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#alert")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    expect(page.locator("#save-state")).to_have_text("Saved", timeout=10_000)
    expect(page.locator("#x2")).to_have_count(0)
    expect(page.get_by_label("Method")).to_have_value("lead")


def test_dropping_a_file(page, sample):
    page.goto("/")
    files = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'story.txt')); return data }",
        sample("pa-story"),
    )
    page.dispatch_event("textarea", "drop", {"dataTransfer": files})
    expect(page.locator("#article")).to_have_attribute("lang", "pa")


def test_a_file_past_the_limit_never_leaves_the_page(page):
    page.goto("/")
    page.get_by_label("Article", exact=True).fill("ਮੇਰਾ ਲਿਖਿਆ")
    page.evaluate("""() => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(21 * 1024 * 1024)], "large.pdf"));
        document.querySelector("[type=file]").files = data.files;
    }""")
    page.get_by_role("button", name="Summarise").click()
    expect(page.locator("#alert")).to_contain_text("20 MB")
    expect(page.locator("textarea")).to_have_value("ਮੇਰਾ ਲਿਖਿਆ")


def test_a_wrong_cap_is_refused_in_words(page, paste, sample):
    paste(sample("pa-news"))
    page.get_by_text("Fit", exact=True).click()
    page.get_by_role("button", name="60 words").click()
    page.get_by_label("At most").fill("0")
    page.keyboard.press("Tab")
    expect(page.locator("#alert")).to_contain_text("At most")


def test_a_refused_why_does_not_show_the_last_sentences_buttons(page, paste, sample):
    paste(sample("pa-news"))
    page.locator("#s2").press("w")
    page.get_by_role("button", name="Close").click()
    page.route("**/why/*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    page.locator("#s3").press("w")
    expect(page.locator("#alert")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("in_a_paragraph", [4, 200])
def test_a_long_text_can_be_slid_pinned_copied_found_and_printed(page, paste, extract, settled, in_a_paragraph):
    sentences = [f"प्रभाग {n} मध्ये {7 * n + 300} घरांना पाणी मिळाले." for n in range(200)]
    paragraphs = [" ".join(sentences[n : n + in_a_paragraph]) for n in range(0, 200, in_a_paragraph)]
    text = "\n\n".join(paragraphs)
    paste(text)
    for percent in (1, 100, 45):
        page.locator("#percent").fill(str(percent))
        assert extract() == texts(summarize(text, ratio=percent / 100))
        assert page.locator("#extract [hidden] .excerpt, #extract p:not([hidden]):empty").count() == 0
    assert page.evaluate("find('प्रभाग 190 ')")

    page.locator("#article").select_text()
    page.keyboard.press("Control+C")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert [line.strip() for line in copied.splitlines() if line.strip()] == paragraphs

    page.locator("#s199").press("k")
    settled()
    expect(page.locator("#x199")).to_have_text(sentences[-1])
    page.emulate_media(media="print")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")  # laid out anew
    assert page.locator("#article").inner_text().split() == text.split()


def test_the_why_dialog_leaves_the_focus_where_the_editor_moves_it(page, paste, sample):
    paste(sample("mr-news"))
    page.evaluate("htmx.config.defaultSettleDelay = 500")  # htmx applies autofocus this long after a swap
    page.locator("#s2").press("w")
    expect(page.get_by_role("dialog").get_by_role("button", name="Close")).to_be_focused()
    page.locator("dialog [data-mark=drop]").focus()
    page.locator(".htmx-settling").wait_for(state="detached")
    expect(page.locator("dialog [data-mark=drop]")).to_be_focused()


def test_what_a_page_sets_aside_is_outside_the_percentage(page, extract, settled):
    page.goto("/")
    file = {"name": "page.html", "mimeType": "text/html", "buffer": sites.WITH_ORIGIN.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Summarise").click()
    page.get_by_role("slider").fill("100")
    settled()
    assert extract() == [sites.HEADLINE, *sites.SENTENCES]
    assert page.locator("[data-unit=ratio]").text_content() == "100%"
    page.locator("#article .caption").click()
    settled()
    assert extract() == [sites.HEADLINE, sites.CAPTION, *sites.SENTENCES]
