"""The main flow in the system's own Firefox. Playwright drives only its own build, so this uses Mozilla's driver."""

import pytest
from marionette_driver import By, Wait, errors, keys
from marionette_driver.marionette import Marionette

from benchmarks.servers import free_port
from summarizer.engine import summarize
from summarizer.models import Draft
from tests.formats.programs import program


@pytest.fixture
def firefox(live_server, transactional_db, settings, tmp_path):
    options = {"port": free_port(), "headless": True, "workspace": str(tmp_path), "gecko_log": str(tmp_path / "log")}
    browser = Marionette(bin=program("firefox-esr"), app="fxdesktop", **options)
    try:
        browser.start_session()
        browser.timeout.implicit = 60
        browser.set_window_rect(width=1366, height=900)
        browser.navigate(f"{live_server.url}/?key={settings.ACCESS_KEY}")
        yield browser
    finally:
        browser.cleanup()


def test_paste_slide_edit_copy_approve_and_compare(firefox, live_server, sample):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def press(label):
        firefox.find_element(By.XPATH, f"//*[self::button or self::a][normalize-space()='{label}']").click()

    def until(condition):
        Wait(firefox, 60, ignored_exceptions=errors.StaleElementException).until(lambda _: condition())

    def shows(summary):
        shown = firefox.find_elements(By.CSS_SELECTOR, "#extract .excerpt")
        return [each.get_property("textContent").strip() for each in shown] == [e.text for e in summary.brief.excerpts]

    text = sample("pa-news")
    firefox.execute_script("arguments[0].value = arguments[1]", [find("[name=text]"), text])
    press("Summarise")
    until(lambda: shows(summarize(text)))

    find("#percent").send_keys(keys.Keys.END)
    until(lambda: shows(summarize(text, ratio=1)) and Draft.objects.get().amount == 1)

    written = "ਕਿਸਾਨਾਂ ਨੂੰ ਪਾਣੀ ਮਿਲੇਗਾ।"  # the farmers will get water
    press("Edit the text")
    until(find("#final-text").is_displayed)
    find("#final-text").send_keys(keys.Keys.CONTROL, "a")
    find("#final-text").send_keys(written)
    press("Copy")
    until(lambda: find("#copied").get_property("textContent"))

    find("#approve").click()
    assert "Approved" in find("#approval a").text
    assert Draft.objects.get().approval.text == written
    press("Compare")
    assert find("#comparing").is_displayed()

    firefox.navigate(live_server.url)
    find("[name=text]").send_keys(keys.Keys.CONTROL, "v")
    until(lambda: find("[name=text]").get_property("value").strip() == written)
