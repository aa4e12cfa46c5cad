"""An article's page in a slot."""

from playwright.sync_api import expect

from summarizer.models import Article, Draft, Slot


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
