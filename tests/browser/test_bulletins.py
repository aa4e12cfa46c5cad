"""A bulletin, arranged and sent from its page."""

import docx
import pytest
from playwright.sync_api import expect

from benchmarks import generated
from summarizer.models import Article, Bulletin
from summarizer.services.bulletins.arranging import create_bulletin
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand
from tests.browser.steps import FAULTY, click_across, clipboard, held


@pytest.fixture
def bulletin(page, add, sample):
    for name in ("pa-news", "mr-news", "hi-news"):
        add(sample(name))
    page.goto("/library/")
    page.get_by_label("All", exact=True).check()
    page.get_by_role("button", name="Make a bulletin").click()
    expect(page.locator(".story")).to_have_count(3)
    page.wait_for_load_state()
    return page.locator(".story")


def order(page):
    return page.locator(".story > .reading").evaluate_all("all => all.map((story) => story.lang)")


def test_eight_stories_reach_the_clipboard_in_eleven_clicks(page, add):
    labels = [add(generated.article(number)["text"]).label for number in range(8)]
    page.goto("/")
    library, ticks = page.get_by_role("link", name="Library"), page.locator("[name=articles]")
    clicks = [library, *map(ticks.nth, range(8)), page.get_by_role("button", name="Make a bulletin")]
    for control in [*clicks, page.locator("#copy")]:
        page.wait_for_load_state()
        control.click()
    assert len(clicks) + 1 == 11
    copied = clipboard(page)
    assert copied.split() == " ".join(page.locator("h1, .story > .reading").all_inner_texts()).split()
    assert len(copied.split("\n\n")) == len(labels) + 1


def test_stories_move_by_keyboard_and_by_mouse(page, bulletin, settled):
    page.set_viewport_size({"width": 1280, "height": 2400})
    bulletin.first.get_by_role("button", name="Move down").focus()
    for expected in (["mr", "hi", "pa"], ["mr", "pa", "hi"]):
        with page.expect_response("**/arrange/*/"):
            page.keyboard.press("Enter")
        settled()
        assert order(page) == expected
    with page.expect_response("**/arrange/*/"):
        bulletin.last.locator(".grip").drag_to(bulletin.first, target_position={"x": 20, "y": 5})
    settled()
    assert order(page) == ["hi", "mr", "pa"]


def test_lengths_sentences_and_wording_change_in_place(page, bulletin, settled):
    page.get_by_label("Length for all").select_option(label="App card · 60 words")
    expect(page.locator("[data-fit=length]")).to_have_count(3)
    story = bulletin.last
    story.get_by_role("button", name="Choose sentences").click()
    last = story.locator(".choice").last
    last.click()
    expect(story.locator(".reading").first).to_contain_text(last.inner_text())
    bulletin.first.get_by_role("link", name="Edit the text").click()
    expect(page.locator("#copy")).to_have_count(0)
    page.get_by_label("Final text").fill("किसानों को 999 करोड़ मिले।")  # farmers got 999 crore
    bulletin.first.get_by_role("button", name="Save").click()
    expect(bulletin.first.locator(".finding")).to_contain_text("999")
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Word document").click()
    assert docx.Document(download.value.path()).paragraphs[2].text == "किसानों को 999 करोड़ मिले।"


def test_ticks_made_before_the_answer_all_count_and_the_place_is_kept(page, bulletin, settled):
    bulletin.first.get_by_role("button", name="Choose sentences").click()
    expect(page.locator(".choices")).to_be_visible()
    page.locator(".choices").evaluate("list => list.scrollIntoView({block: 'center'})")
    ids = page.locator(".choice input:not(:checked)").evaluate_all("all => all.map(({id}) => `#${id}`)")[-3:]
    first = held(page, "**/arrange/*/", page.locator(ids[0]).click)
    for tick in [*ids[1:], ids[1]]:
        page.locator(tick).click()
    place = page.locator(ids[1]).bounding_box()["y"]
    first.continue_()
    settled()
    assert [page.locator(tick).is_checked() for tick in ids] == [True, False, True]
    assert page.locator(ids[1]).bounding_box()["y"] == pytest.approx(place, abs=2)


def test_a_change_that_the_server_missed_goes_off_the_page(page, bulletin):
    page.context.set_offline(True)
    bulletin.first.get_by_label("Slot").select_option(label="Post")
    expect(page.locator("#alert")).to_contain_text("not saved")
    expect(bulletin.first.get_by_label("Slot")).to_have_value("0")


def test_a_number_of_words_waits_for_enter(page, bulletin, settled):
    page.get_by_label("Words for each story").press("ArrowUp")
    settled()
    expect(page.locator("[data-fit=length]")).to_have_count(0)
    page.get_by_label("Words for each story").fill("40")
    page.keyboard.press("Enter")
    expect(page.locator("[data-fit=length]")).to_contain_text(["/40"] * 3)


def test_a_stale_bulletin_shows_what_changed(page, bulletin):
    Bulletin.objects.update(title="Evening")
    page.locator("#copy").click()
    expect(page.locator("#their-text mark")).to_have_text("Evening")
    page.get_by_role("button", name="Take theirs").click()
    expect(page.locator("h1")).to_contain_text("Evening")


def test_dropping_two_files_makes_a_bulletin(page, desk, sample):
    page.goto("/")
    files = page.evaluate_handle(
        """(texts) => {
            const data = new DataTransfer();
            texts.forEach((text, n) => data.items.add(new File([text], `${n}.txt`)));
            return data;
        }""",
        [sample("pa-news"), sample("mr-news")],
    )
    page.dispatch_event("textarea", "drop", {"dataTransfer": files})
    expect(page.locator(".story")).to_have_count(2)


def test_a_story_that_is_taken_out_can_be_put_back_from_where_it_stood(page, bulletin):
    page.set_viewport_size({"width": 360, "height": 400})
    bulletin.nth(1).get_by_role("button", name="Take out").press("Enter")
    expect(bulletin).to_have_count(2)
    expect(page.get_by_role("button", name="Put it back")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(bulletin).to_have_count(3)
    assert order(page) == ["hi", "mr", "pa"]


def test_a_bulletins_check_drops_its_sentence(page, desk, add, sample):
    teaser = "ਇਹ ਵੀ ਪੜ੍ਹੋ: ਸੋਨੇ ਦਾ ਭਾਅ ਫਿਰ ਵਧਿਆ"  # also read: gold is up again
    article = add(f"{sample('pa-news')}\n\n{teaser}")
    page.goto(create_bulletin(desk, [article], "").get_absolute_url())
    page.get_by_role("button", name="Choose sentences").click()
    page.get_by_label(teaser).click()
    check = page.locator(".finding", has_text="ਸੋਨੇ ਦਾ ਭਾਅ")
    check.get_by_role("button", name="Drop it").click()
    expect(check).to_have_count(0)
    expect(page.get_by_label(teaser)).not_to_be_checked()
    page.locator("#copy").click()
    assert "ਸੋਨੇ ਦਾ ਭਾਅ" not in clipboard(page)


def test_changes_that_wait_their_turn_outlast_a_link_and_keep_a_half_typed_number(page, bulletin):
    def hold_a_move():
        return held(page, "**/arrange/move/", bulletin.first.get_by_role("button", name="Move down").click)

    move = hold_a_move()
    page.get_by_label("Words for each story").press("1")
    move.continue_()
    expect(bulletin.first.locator(".reading")).to_have_attribute("lang", "mr")
    page.keyboard.press("2")
    expect(page.get_by_label("Words for each story")).to_have_value("12")
    move = hold_a_move()
    bulletin.last.get_by_role("button", name="Take out").click()
    bulletin.first.get_by_role("link", name="Edit the text").click()
    move.continue_()
    expect(page.get_by_label("Final text")).to_be_visible()
    expect(bulletin).to_have_count(2)


def test_a_bulletin_is_arranged_without_scripts(new_context, desk, add, sample):
    articles = [add(sample(name)) for name in ("pa-news", "mr-news")]
    page = new_context(java_script_enabled=False).new_page()
    page.goto(create_bulletin(desk, articles, "").get_absolute_url())
    story = page.locator(f"#story-of-{articles[0].pk}")

    def press(name, within=story):
        with page.expect_navigation():
            within.get_by_role("button", name=name).click()

    def apply(field):
        press("Apply", page.locator("form", has=field))

    press("Move down")
    expect(page.locator(".story").last).to_contain_text(articles[0].label)
    page.get_by_label("Length for all").select_option(label="Post · 280 characters")
    apply(page.get_by_label("Length for all"))
    story.get_by_label("Slot").select_option(label="App card")
    apply(page.locator(f"#{story.get_by_label('Slot').get_attribute('id')}"))
    expect(page.locator("[data-fit=length]")).to_contain_text(["/256", "/60"])
    press("Choose sentences")
    first, last = (story.locator(".choice").nth(n).inner_text().strip() for n in (0, -1))
    story.locator(".choice input").first.uncheck()
    story.locator(".choice input").last.check()
    apply(page.locator(".choices"))
    expect(story.locator(".reading").first).to_contain_text(last)
    expect(story.locator(".reading").first).not_to_contain_text(first)
    press("Take out")
    expect(page.locator(".story")).to_have_count(1)
    press("Put it back")
    expect(page.locator(".story").last).to_contain_text(last)


def test_an_answer_in_the_middle_of_a_click_does_not_swallow_it_in_a_bulletin(page, bulletin):
    move = held(page, "**/arrange/move/", bulletin.first.get_by_role("button", name="Move down").click)
    click_across(page, bulletin.last.get_by_role("button", name="Take out"), move)
    expect(bulletin).to_have_count(2)
    assert order(page) == ["mr", "hi"]


@pytest.mark.parametrize("language", ["pa", "hi"], ids=["to another story", "to the moved one"])
def test_a_colleagues_change_that_comes_with_an_answer_is_pointed_out(page, bulletin, language):
    change_draft(Article.objects.get(language=language), Change(0, text=FAULTY), Hand("teammate"))
    bulletin.first.get_by_role("button", name="Move down").click()
    expect(page.locator("#alert")).to_contain_text("Look the bulletin over")
    expect(page.locator(".story:has(.meanwhile:visible)")).to_contain_text(FAULTY)
    page.get_by_label("Words for each story").fill("30")
    page.keyboard.press("Enter")
    expect(page.locator("[data-fit=length]").first).to_contain_text("/30")
    expect(page.locator("#alert")).to_be_empty()


def test_saving_the_title_keeps_a_half_typed_wording(page, bulletin):
    bulletin.first.get_by_role("link", name="Edit the text").click()
    page.get_by_label("Final text").fill(FAULTY)
    page.get_by_text("Title and date").click()
    page.get_by_label("Title").fill("Evening")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Evening")
    expect(page.get_by_label("Final text")).to_have_value(FAULTY)


def test_a_half_typed_wording_comes_back_though_its_story_was_taken_out(page, bulletin):
    bulletin.first.get_by_role("link", name="Edit the text").click()
    page.get_by_label("Final text").fill(FAULTY)
    Bulletin.objects.get().stories.first().delete()
    page.reload()
    expect(page.get_by_text("has been taken out")).to_be_visible()
    expect(page.get_by_label("Final text")).to_have_value(FAULTY)
