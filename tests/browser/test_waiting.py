from playwright.sync_api import expect

from benchmarks.servers import wait_for
from tests.web.test_turns import LONG, every_turn_taken


def test_a_change_that_waits_says_so_and_then_is_saved(page, paste, settled):
    paste(LONG)
    with every_turn_taken():
        page.get_by_label("Method").select_option("lead")
        expect(page.locator("#waiting")).to_contain_text("waiting its turn", timeout=20_000)
    settled()
    expect(page.locator("#waiting")).to_be_hidden()
    page.reload()
    expect(page.get_by_label("Method")).to_have_value("lead")


def test_a_paste_that_waits_says_so(page):
    page.goto("/")
    page.get_by_label("Article", exact=True).fill(LONG)
    # A page that is being left cannot be looked into, so it reports its own line.
    said = []
    page.on("console", lambda message: said.append(message.text))
    page.evaluate("new MutationObserver(() => console.log(waiting.textContent)).observe(waiting, {childList: true})")
    with every_turn_taken():
        page.get_by_role("button", name="Summarise").click(no_wait_after=True)
        wait_for(lambda: page.wait_for_timeout(100) or any("waiting its turn" in line for line in said), 20)
    page.wait_for_url("**/articles/*/")
