import re

import docx
import pytest
from playwright.sync_api import expect

from summarizer.models import Article, Draft, StoredBrief
from summarizer.services.articles.storing import move_to_bin, restore_from_bin

MINE = "ਸੰਗਰੂਰ ਦੇ ਪਿੰਡਾਂ ਨੂੰ ਨਹਿਰੀ ਪਾਣੀ ਮਿਲੇਗਾ।"


@pytest.fixture
def editor(page, paste, sample):
    paste(sample("pa-news"))
    page.get_by_role("button", name="Edit the text").click()
    expect(page.locator("#final-text")).to_be_focused()
    return page.locator("#final-text")


def expect_state(page, text):
    expect(page.locator("#save-state")).to_contain_text(text, timeout=10_000)


def test_edit_slide_reload_export_and_search(page, editor):
    editor.fill(MINE)
    expect_state(page, "Saved")
    page.locator("#percent").fill("70")
    expect(page.locator("#moved-on")).to_contain_text("your text is kept")
    page.reload()
    expect(editor).to_have_value(MINE)

    editor.fill(f"{MINE} ਕੰਮ ਛੇਤੀ ਹੋਵੇਗਾ।")  # exported before the autosave's pause is over
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Word document").click()
    assert download.value.suggested_filename.startswith("ਨਹਿਰੀ-ਪਾਣੀ")
    assert docx.Document(download.value.path()).paragraphs[0].text == f"{MINE} ਕੰਮ ਛੇਤੀ ਹੋਵੇਗਾ।"

    page.get_by_role("button", name="Replace my text").click()
    expect(page.locator("#extract")).to_be_visible()
    page.get_by_role("link", name="Library").click()
    page.get_by_label("Search").fill("ਯੋਜਨਾਵਾਂ")
    page.keyboard.press("Enter")
    page.wait_for_url("**q=*")
    page.get_by_role("link", name="ਨਹਿਰੀ ਪਾਣੀ").click()
    page.get_by_role("link", name="History").click()
    expect(page.locator("main")).to_contain_text(MINE)


def test_a_lost_connection_is_shown_and_loses_nothing(page, editor):
    page.context.set_offline(True)
    editor.fill(MINE)
    expect_state(page, "Not saved yet")
    page.context.set_offline(False)
    expect_state(page, "Saved")
    assert Draft.objects.get().edited.text == MINE


def test_unsaved_text_outlives_its_tab(page, editor):
    page.route("**/change/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    editor.fill(MINE)
    expect_state(page, "Not saved yet")
    again = page.context.new_page()
    again.goto(page.url)
    expect(again.locator("#final-text")).to_have_value(MINE)
    expect_state(again, "Saved")
    assert Draft.objects.get().edited.text == MINE


@pytest.mark.parametrize(
    ("choice", "kept", "set_aside"), [("Keep mine", MINE, "ਦੂਜੇ ਦੇ ਸ਼ਬਦ।"), ("Take theirs", "ਦੂਜੇ ਦੇ ਸ਼ਬਦ।", MINE)]
)
def test_two_tabs_get_a_conflict_and_both_texts_are_kept(page, editor, settled, choice, kept, set_aside):
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#final-text").fill("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    expect_state(other, "Saved")
    editor.fill(MINE)
    expect(page.locator("#their-text")).to_have_text("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    page.get_by_role("button", name=choice).click()
    expect(page.locator("#conflict")).to_be_empty()
    expect(editor).to_have_value(kept)
    settled()
    assert (Draft.objects.get().edited.text, StoredBrief.objects.get().text) == (kept, set_aside)


def test_a_wrong_number_is_caught_and_mended_in_one_click(page, editor):
    right = page.locator("#s2").text_content()
    editor.fill(f"🌧 ਹੋਰ ਖ਼ਬਰ।\n{right.replace('128', '129')}")
    page.get_by_role("button", name="Change it to 128").click()
    expect(editor).to_have_value(f"🌧 ਹੋਰ ਖ਼ਬਰ।\n{right}")
    expect(page.get_by_role("button", name="Change it to")).to_have_count(0)


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_dropped_denial_is_caught_and_mended_in_one_click(page, paste, settled, is_edited):
    paste("ਕਿਸਾਨਾਂ ਨੇ ਠੇਕੇਦਾਰ ਉੱਤੇ ਘਪਲੇ ਦਾ ਦੋਸ਼ ਲਾਇਆ। ਧਰਨਾ ਸ਼ਾਮ ਤੱਕ ਚੱਲਿਆ। ਠੇਕੇਦਾਰ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਿਆ।")
    page.get_by_label("Method").select_option("lead")
    settled()
    if is_edited:
        page.get_by_role("button", name="Edit the text").click()
        settled()
    expect(page.locator(".finding")).to_contain_text("denial")
    page.get_by_role("button", name="Add what is missing").click()
    expect(page.locator(".finding")).to_have_count(0)
    assert "ਬੇਬੁਨਿਆਦ" in (
        page.locator("#final-text").input_value() if is_edited else page.locator("#extract").inner_text()
    )


def test_print_has_the_edited_text_once_and_no_editor(page, editor):
    editor.fill(MINE)
    page.emulate_media(media="print")
    expect(page.locator("#printed-text")).to_have_text(MINE, use_inner_text=True)
    expect(page.locator("#editor")).to_be_hidden()


def test_saving_goes_on_when_the_browsers_storage_is_full(page, editor):
    page.evaluate("""() => {
        for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
        }
    }""")
    editor.fill(MINE)
    expect_state(page, "Saved")
    assert Draft.objects.get().edited.text == MINE


@pytest.mark.parametrize("is_edited", [False, True])
def test_what_is_left_out_is_listed_while_its_list_is_open(page, paste, sample, settled, is_edited):
    asked = []
    page.on("request", lambda request: "omissions" in request.url and asked.append(request))
    paste(sample("pa-news"))
    page.locator("#percent").fill("1")
    settled()
    if is_edited:
        page.get_by_role("button", name="Edit the text").click()
        settled()
    assert asked == []
    page.get_by_text("Names and figures left out").click()
    figure = page.locator("#omissions").get_by_role("button", name="46.5%")
    figure.click()
    expect(figure).to_have_count(0)
    expect(page.locator("#omissions button").first).to_be_visible()
    assert "46.5%" in (
        page.locator("#final-text").input_value() if is_edited else page.locator("#extract").inner_text()
    )


def test_taking_their_return_to_the_extract_shows_and_copies_the_extract(page, editor, extract, settled):
    editor.fill(MINE)
    expect_state(page, "Saved")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Go back to the unedited extract").click()
    settled(other)
    editor.fill(f"{MINE} ਹੋਰ।")
    page.get_by_role("button", name="Take theirs").click()
    expect(editor).to_be_hidden()
    page.locator("#percent").fill("70")
    page.bring_to_front()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#copied")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").split() == " ".join(extract()).split()
    assert {stored.text for stored in StoredBrief.objects.filter(occasion="replaced")} == {MINE, f"{MINE} ਹੋਰ।"}


def test_a_pause_in_typing_keeps_the_space_and_the_caret(page, editor):
    editor.fill("ਪਹਿਲਾ ")
    expect_state(page, "Saved")
    page.keyboard.insert_text("ਦੂਜਾ")
    expect(editor).to_have_value("ਪਹਿਲਾ ਦੂਜਾ")
    expect(page.locator("#count [data-unit=words]")).to_have_text("2")


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (360, 740)])
def test_warnings_are_in_sight_while_a_long_text_is_typed(page, editor, sample, settled, width, height):
    page.set_viewport_size({"width": width, "height": height})
    editor.fill(sample("pa-news").replace("128 ਕਰੋੜ ਰੁਪਏ", "129 ਕਰੋੜ ਰੁਪਏ"))
    settled()
    expect(page.locator(".finding").first).to_be_in_viewport()
    expect(page.locator("#approve")).to_have_text(re.compile(r"Approve with \d open check"))
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#final-text").fill(MINE)
    expect_state(other, "Saved")
    page.context.set_offline(True)
    page.keyboard.insert_text(" ਹੋਰ")
    expect_state(page, "Not saved yet")
    expect(page.locator("#save-state")).to_be_in_viewport(ratio=1)
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Keep mine")).to_be_in_viewport(ratio=1, timeout=10_000)


def test_printing_is_recorded_from_the_menu_and_from_the_browser(page, editor, settled):
    page.evaluate("window.print = () => { dispatchEvent(new Event('beforeprint')); document.title = 'printed' }; null")
    page.get_by_text("Export", exact=True).click()
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
    editor.fill(MINE)
    with page.expect_response("**/printed/"):
        page.evaluate("print()")
    assert [stored.text == MINE for stored in StoredBrief.objects.filter(occasion="printed")] == [False, True]


def test_what_was_typed_before_the_scripts_came_is_saved(page, editor):
    routes = []
    page.route("**/js/editor*.js", lambda route: routes.append(route))
    page.reload(wait_until="commit")
    editor.fill(MINE)
    while not routes:
        page.wait_for_timeout(20)
    with page.expect_response("**/change/", timeout=10_000):
        routes[0].continue_()
    assert Draft.objects.get().edited.text == MINE


def test_the_unsaved_texts_of_two_tabs_both_come_back(page, editor):
    texts = {"ਪਹਿਲੀ ਲਿਖਤ।", "ਦੂਜੀ ਲਿਖਤ।"}  # the first text, the second text
    tabs = {text: page.context.new_page() for text in texts}
    for tab in tabs.values():
        tab.route("**/change/", lambda route: route.abort())
        tab.goto(page.url)
    for text, tab in tabs.items():
        tab.locator("#final-text").fill(text)
        expect_state(tab, "Not saved yet")
        tab.close()
    page.reload()
    expect_state(page, "Saved")
    page.reload()
    page.get_by_role("button", name="Keep mine").click()
    expect_state(page, "Saved")
    assert {Draft.objects.get().edited.text, StoredBrief.objects.get().text} == texts


def test_a_refused_text_is_sent_again_before_the_page_says_saved(page, editor):
    move_to_bin(Article.objects.get(), "")
    editor.fill(MINE)
    expect_state(page, "Not saved.")
    restore_from_bin(Article.objects.get(), "")
    page.locator("#s2").press("k")
    expect_state(page, "Saved")
    assert Draft.objects.get().edited.text == MINE
