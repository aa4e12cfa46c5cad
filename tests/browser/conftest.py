import pytest
from playwright.sync_api import Locator, expect

expect.set_options(timeout=20_000)  # the usual 5 s can pass on a busy computer


@pytest.fixture(autouse=True)
def clicks_wait_for_scripts(monkeypatch):
    """Playwright acts on a new page once its markup is there, which may be before its scripts listen."""
    click = Locator.click

    def click_and_wait(locator, **options):
        click(locator, **options)
        locator.page.wait_for_load_state()

    monkeypatch.setattr(Locator, "click", click_and_wait)


@pytest.fixture
def browser_context_args(browser_with_key, transactional_db):
    return {**browser_with_key, "permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def page(page):
    """Any script error or refusal by the content security policy fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield page
    assert faults == []


@pytest.fixture
def paste(page):
    def submit(text, on=page):
        on.goto("/")
        on.get_by_label("Article", exact=True).fill(text)
        on.get_by_role("button", name="Summarise").click()
        on.wait_for_url("**/articles/*/")

    return submit


@pytest.fixture
def settled(page):
    """Waits until the server has answered everything that the page has sent."""
    return lambda on=page: on.locator(".htmx-request, [aria-busy=true]").first.wait_for(state="detached")


@pytest.fixture
def extract(page):
    return lambda on=page: [text.strip() for text in on.locator("#extract .excerpt").all_text_contents()]
