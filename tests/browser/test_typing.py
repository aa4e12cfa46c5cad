"""What is typed into a form stays until the server has it, and no longer than its editor does."""

import pytest
from playwright.sync_api import expect

from summarizer.models import Article

TYPED = "ਸੋਧੀ ਹੋਈ ਖ਼ਬਰ ਇੱਥੇ ਹੈ।"  # the edited report is here


@pytest.fixture
def sign_in(page, owner, teammate, password):
    def submit(name, on=page):
        on.get_by_label("Username").fill(name)
        on.get_by_label("Password").fill(password)
        with on.expect_navigation():
            on.get_by_role("button", name="Sign in").click()

    page.goto("/")
    submit("owner")
    return submit


@pytest.fixture
def editing(page, article):
    page.goto(f"{article.get_absolute_url()}edit/")
    page.locator("textarea").fill(TYPED)
    return page.locator("textarea")


def save(page):
    with page.expect_navigation():
        page.locator("form button.primary").click()


def test_pasted_text_outlives_a_change_of_language_but_not_its_summary(page, desk):
    page.goto("/")
    page.locator("textarea").fill(TYPED)
    page.get_by_role("button", name="मराठी").first.click()
    expect(page.locator("html")).to_have_attribute("lang", "mr")
    expect(page.locator("textarea")).to_have_value(TYPED)
    save(page)
    page.goto("/")
    expect(page.locator("textarea")).to_have_value("")


def test_an_edit_outlives_a_change_of_language_and_can_be_discarded(page, editing, article):
    for language in ("ਪੰਜਾਬੀ", "English"):
        with page.expect_navigation():
            page.locator(".masthead").get_by_role("button", name=language).click()
    expect(editing).to_have_value(TYPED)
    page.get_by_role("button", name="Discard it").click()
    expect(editing).to_have_value(article.revision.text)


def test_an_edit_outlives_signing_in_again(page, sign_in, editing):
    page.context.clear_cookies(name="sessionid")
    save(page)
    sign_in("owner")
    expect(editing).to_have_value(TYPED)


def test_typing_that_comes_back_still_meets_a_colleagues_edit(page, client, article, editing):
    client.post(f"{article.get_absolute_url()}edit/", {"text": "ਸਾਥੀ ਦੀ ਸੋਧ ਹੈ।"})
    page.reload()
    save(page)
    expect(page.locator(".theirs")).to_contain_text("ਸਾਥੀ ਦੀ ਸੋਧ ਹੈ।")
    expect(editing).to_have_value(TYPED)
    page.get_by_role("link", name="Take theirs").click()
    expect(editing).to_have_value("ਸਾਥੀ ਦੀ ਸੋਧ ਹੈ।")


def test_saving_keywords_keeps_a_half_typed_question(page, article):
    page.goto(f"{article.get_absolute_url()}compare/")
    page.get_by_label("Question", exact=True).fill("ਕਦੋਂ")
    page.get_by_label("Keywords, parted by commas").fill("ਪਾਣੀ")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("is back")).to_have_count(1)
    expect(page.get_by_label("Question", exact=True)).to_have_value("ਕਦੋਂ")
    assert Article.objects.get().keywords == "ਪਾਣੀ"


def test_a_double_click_makes_one_article(page, desk):
    page.goto("/")
    page.locator("textarea").fill(TYPED)
    page.evaluate("""async () => {
        const form = document.querySelector("form[data-drop]");
        await fetch("/", { method: "POST", body: new FormData(form) }); // the first click, whose answer is never seen
    }""")
    save(page)
    assert page.url.endswith(Article.objects.get().get_absolute_url())


@pytest.mark.parametrize("leaves_by", ["signing out", "walking away"])
def test_nothing_typed_reaches_the_next_person(page, sign_in, article, leaves_by):
    tab = page.context.new_page()
    tab.goto(article.get_absolute_url())
    tab.get_by_role("button", name="Edit the text").click()
    tab.locator("#final-text").wait_for()
    tab.route("**/change/", lambda route: route.abort())
    tab.locator("#final-text").fill(TYPED)
    page.locator("textarea").fill(TYPED)
    if leaves_by == "signing out":
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto("/account/")
        page.get_by_role("button", name="Sign out").click()
        expect(tab.get_by_role("heading", name="Sign in")).to_be_visible()
        assert TYPED not in page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")
    else:
        page.context.clear_cookies(name="sessionid")
        page.reload()
    sign_in("teammate")
    expect(page.locator("textarea")).to_have_value("")
    expect(tab.get_by_text(TYPED)).to_have_count(0)
    page.goto(article.get_absolute_url())
    expect(page.locator("#final-text")).not_to_have_value(TYPED)


def test_back_does_not_put_an_old_edit_over_a_colleagues(page, client, article, editing):
    editing.press_sequentially(" ")
    save(page)
    client.post(f"{article.get_absolute_url()}edit/", {"text": "ਸਾਥੀ ਦੀ ਸੋਧ ਹੈ।"})
    page.go_back()
    expect(editing).to_have_value("ਸਾਥੀ ਦੀ ਸੋਧ ਹੈ।")


def test_back_brings_unsaved_typing_to_its_editor_and_not_to_the_next(page, sign_in):
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("textarea").press_sequentially(TYPED)
    page.goto("/account/")
    page.go_back()
    expect(page.locator("textarea")).to_have_value(TYPED)
    page.locator("textarea").press("Space")
    page.goto("/account/")
    page.get_by_role("button", name="Sign out").click()
    sign_in("teammate")
    for _ in range(3):
        page.go_back()
    expect(page.locator("textarea")).to_have_value("")
