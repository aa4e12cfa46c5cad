"""A day's work: slots, the queue, and a bulletin."""

import docx
import pytest
from playwright.sync_api import expect

from benchmarks import generated
from summarizer.models import Article, Bulletin, Draft, Slot
from summarizer.services.bulletins.arranging import create_bulletin
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand

FAULTY = "ਉੱਥੇ 999 ਘੋੜੇ ਸਨ।"  # there were 999 horses


def clipboard(page):
    expect(page.locator("#copied")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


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


def held(page, address, action):
    """The request that the action makes, which goes on only when it is told to."""
    routes = []
    page.route(address, lambda route: route.continue_() if routes else routes.append(route))
    action()
    for _ in range(2000):
        if routes:
            break
        page.evaluate("new Promise(requestAnimationFrame)")
    return routes[0]


def click_across(page, control, request):
    """The request is answered between the press and the release."""
    control.hover()
    page.mouse.down()
    with page.expect_request_finished(lambda finished: finished == request.request):
        request.continue_()
    page.evaluate("new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))")
    page.mouse.up()


def order(page):
    return page.locator(".story > .reading").evaluate_all("all => all.map((story) => story.lang)")


def test_the_bar_shows_the_slot_and_the_count_follows_typing(page, paste, sample):
    paste(sample("pa-news"))
    page.get_by_role("button", name="App card").click()
    expect(page.locator("output")).to_have_text("60 words")
    page.get_by_role("button", name="Edit the text").click()
    expect(page.locator("#final-text")).to_be_focused()
    page.context.set_offline(True)
    page.locator("#final-text").fill("ਨਵੀਂ ਸੁਰਖ਼ੀ\n" + "ਸ਼ਬਦ " * 73)
    expect(page.locator("#count .over")).to_have_text("Words 73/60")
    page.context.set_offline(False)
    expect(page.locator("#save-state")).to_have_text("Saved", timeout=10_000)
    paste(sample("mr-news"))
    expect(page.get_by_role("button", name="App card")).to_have_attribute("aria-pressed", "true")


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


def test_the_queue_copies_and_approves_and_goes_on(page, add, sample):
    older, newer = add(sample("pa-news")), add(sample("mr-news"))
    page.goto("/library/")
    row = page.locator(".queued").last
    row.get_by_role("button", name="Copy").click()
    row.locator("summary").click()
    assert clipboard(page).split() == row.locator(".opening .reading").inner_text().split()
    page.get_by_role("link", name=newer.label).click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Approve and next").click()
    expect(page.locator("h1")).to_have_text(older.label)
    page.wait_for_load_state()
    page.get_by_role("button", name="Approve and next").click()
    expect(page.get_by_text("No draft is left.")).to_be_visible()
    assert not Article.objects.filter(approval=None).exists()


def test_on_a_phone_a_tap_says_what_it_put_in_and_pushed_out(page, paste, sample, settled):
    page.set_viewport_size({"width": 360, "height": 740})
    paste(sample("pa-news"))
    page.get_by_label("Method").select_option("lead")
    settled()
    last, pushed = page.locator(".sentence").last, page.locator(".sentence[aria-pressed=true]").last.text_content()
    last.click()
    expect(page.locator("#tapped p")).to_have_text([f"Put in: {last.text_content()}", f"Left out now: {pushed}"])
    expect(page.locator("#tapped")).to_be_in_viewport(ratio=1)


def test_a_reload_during_a_save_is_no_conflict_and_keeps_the_slot(page, paste, sample):
    paste(sample("pa-news"))
    page.locator("#edit").click()
    expect(page.locator("#final-text")).to_be_focused()
    page.route("**/change/", lambda route: (route.fetch(), route.abort()), times=1)  # saved, and the answer is lost
    page.locator("#final-text").fill("ਇੱਕ")
    expect(page.locator("#save-state")).to_contain_text("Not saved yet")
    page.route("**/change/", lambda route: route.abort())
    page.locator("#final-text").fill("ਇੱਕ ਦੋ")
    Article.objects.update(slot=Slot.objects.get(name="Post"))
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    page.unroute("**/change/")
    expect(page.locator("#save-state")).to_have_text("Saved", timeout=10_000)
    assert Draft.objects.get().edited.text == "ਇੱਕ ਦੋ"


def test_approve_and_next_stops_at_a_check_that_the_last_keystroke_opened(page, add, sample):
    older, newer = add(sample("mr-news")), add(sample("pa-news"))
    change_draft(newer, Change(0, is_edited=True), Hand(""))
    page.goto(newer.get_absolute_url())
    page.locator("#final-text").fill(FAULTY)
    page.get_by_role("button", name="Approve and next").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("does not have the number 999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not Article.objects.exclude(approval=None).exists()
    page.get_by_role("button", name="Approve and next").click()
    page.get_by_role("button", name="Approve anyway and go on").click()
    expect(page.locator("h1")).to_have_text(older.label)
    assert Article.objects.get(pk=newer.pk).approval.text == FAULTY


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


def test_an_answer_in_the_middle_of_a_click_does_not_swallow_an_approval(page, article):
    change_draft(article, Change(0, is_edited=True), Hand(""))
    page.goto(article.get_absolute_url())
    box, tab = page.locator("#final-text"), page.get_by_role("button", name="Any length")
    click_across(page, page.locator("#approve"), held(page, "**/change/", lambda: box.fill(FAULTY)))
    expect(page.locator("#status")).to_have_text("Approved")
    expect(tab).to_have_text("Any length ✓")
    box.fill("ਹੋਰ ਲਿਖਤ।")  # another text
    expect(tab).to_have_text("Any length")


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


def test_after_back_a_tick_is_on_its_article_though_the_rows_have_moved(page, article, add, sample):
    page.goto("/library/")
    page.locator("[name=articles]").check()
    page.get_by_role("link", name=article.label).click()
    add(sample("mr-news"))
    page.go_back()
    expect(page.locator("[name=articles]")).to_have_count(2)
    expect(page.locator("[name=articles]:checked")).to_have_value(str(article.pk))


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
