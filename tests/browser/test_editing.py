import docx
import pytest
from playwright.sync_api import expect

from summarizer.models import Draft, GeneratedSummary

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
    assert Draft.objects.get().text == MINE


def test_unsaved_text_outlives_its_tab(page, editor):
    page.route("**/text/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    editor.fill(MINE)
    expect_state(page, "Not saved yet")
    again = page.context.new_page()
    again.goto(page.url)
    expect(again.locator("#final-text")).to_have_value(MINE)
    expect_state(again, "Saved")
    assert Draft.objects.get().text == MINE


@pytest.mark.parametrize(
    ("choice", "kept", "set_aside"), [("Keep mine", MINE, "ਦੂਜੇ ਦੇ ਸ਼ਬਦ।"), ("Take theirs", "ਦੂਜੇ ਦੇ ਸ਼ਬਦ।", MINE)]
)
def test_two_tabs_get_a_conflict_and_both_texts_are_kept(page, editor, choice, kept, set_aside):
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#final-text").fill("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    expect_state(other, "Saved")
    editor.fill(MINE)
    expect(page.locator("#their-text")).to_have_text("ਦੂਜੇ ਦੇ ਸ਼ਬਦ।")
    page.get_by_role("button", name=choice).click()
    expect_state(page, "Saved")
    assert (Draft.objects.get().text, GeneratedSummary.objects.get().text) == (kept, set_aside)


def test_a_wrong_number_is_caught_and_mended_in_one_click(page, editor):
    editor.fill("ਸਰਕਾਰ ਨੇ 129 ਕਰੋੜ ਰੁਪਏ ਦਿੱਤੇ।")
    page.get_by_role("button", name="Change it to 128").click()
    expect(editor).to_have_value("ਸਰਕਾਰ ਨੇ 128 ਕਰੋੜ ਰੁਪਏ ਦਿੱਤੇ।")
    expect(page.locator(".finding")).to_have_count(0)


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_dropped_denial_is_caught_and_mended_in_one_click(page, paste, settled, is_edited):
    paste("ਕਿਸਾਨਾਂ ਨੇ ਠੇਕੇਦਾਰ ਉੱਤੇ ਘਪਲੇ ਦਾ ਦੋਸ਼ ਲਾਇਆ। ਧਰਨਾ ਸ਼ਾਮ ਤੱਕ ਚੱਲਿਆ। ਠੇਕੇਦਾਰ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਿਆ।")
    page.get_by_label("Method").select_option("lead")
    settled()
    if is_edited:
        with page.expect_navigation():
            page.get_by_role("button", name="Edit the text").click()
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
    assert Draft.objects.get().text == MINE


@pytest.mark.parametrize("is_edited", [False, True])
def test_what_is_left_out_is_listed_while_its_list_is_open(page, paste, sample, settled, is_edited):
    asked = []
    page.on("request", lambda request: "omissions" in request.url and asked.append(request))
    paste(sample("pa-news"))
    page.locator("#percent").fill("1")
    settled()
    if is_edited:
        with page.expect_navigation():
            page.get_by_role("button", name="Edit the text").click()
    assert asked == []
    page.get_by_text("Names and figures left out").click()
    figure = page.locator("#omissions").get_by_role("button", name="46.5%")
    figure.click()
    expect(figure).to_have_count(0)
    expect(page.locator("#omissions button").first).to_be_visible()
    assert "46.5%" in (
        page.locator("#final-text").input_value() if is_edited else page.locator("#extract").inner_text()
    )


def test_an_open_list_does_not_wipe_a_refusal(page, paste, sample, settled):
    paste(sample("pa-news"))
    page.get_by_text("Names and figures left out").click()
    page.locator("#omissions button").first.wait_for()
    page.route("**/mark/", lambda route: route.fulfill(status=502, body="Bad gateway"))
    with page.expect_response("**/omissions/"):
        page.locator("#s2").press("d")
    settled()
    expect(page.locator("#alert")).to_contain_text("not saved")
