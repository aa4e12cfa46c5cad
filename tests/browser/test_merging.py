import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.reports import EVENTS, HOSPITAL, OWNER, RELIEF, TOLLS

each_screen = pytest.mark.parametrize(("code", "width"), [("mr", 1280), ("pa", 360)])


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


@each_screen
def test_two_reports_become_one_brief_with_the_figure_that_the_editor_chose(page, paste, settled, code, width):
    (reporter, agency, _), (ours, theirs, _) = EVENTS[code], TOLLS[code]
    page.set_viewport_size({"width": width, "height": 800})
    paste(agency)
    paste(reporter)
    page.get_by_role("link", name="Other reports (1)").click()
    page.get_by_label(agency.splitlines()[0]).check()
    assert_usable(page)
    page.get_by_role("button", name="Merge the ticked reports").click()

    expect(page.locator(".sides .figure")).to_have_text([ours, theirs])
    left, right = (side.bounding_box() for side in page.locator(".sides > li").all())
    assert left["y"] == right["y"]
    expect(page.locator("#review")).to_contain_text("different figures")
    page.get_by_role("slider").fill("100")
    expect(page.locator("#extract .excerpt", has_text=RELIEF[code])).to_have_attribute("data-source", "2")
    expect(page.locator("#extract .excerpt", has_text=HOSPITAL[code])).to_have_count(1)
    settled()
    assert_usable(page)

    page.get_by_role("button", name="Use this figure").last.click()
    expect(page.locator("#extract")).to_contain_text(theirs)
    expect(page.locator("#review")).not_to_contain_text("different figures")
    shown = " ".join(page.locator("#extract .excerpt").all_text_contents())
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#copied")).not_to_be_empty()
    assert page.evaluate("navigator.clipboard.readText()").split() == shown.split()
    assert ours not in shown


@each_screen
def test_a_later_report_is_marked_and_leads_an_update(page, paste, code, width):
    reporter, _, later = EVENTS[code]
    page.set_viewport_size({"width": width, "height": 800})
    paste(reporter)
    page.get_by_role("button", name="Approve", exact=True).click()
    expect(page.locator("#status")).to_have_text("Approved")
    paste(later)
    page.get_by_role("link", name="What this report adds").click()
    expect(page.locator("#later mark").first).to_contain_text(OWNER[code])
    expect(page.locator(".sides .figure")).to_have_text([TOLLS[code][2], TOLLS[code][0]])
    assert_usable(page)
    page.get_by_role("button", name="Make an update").click()
    expect(page.locator("#extract .excerpt").nth(1)).to_contain_text(OWNER[code])


def test_a_near_copy_is_pointed_out(page, paste):
    for _ in range(2):
        paste(EVENTS["pa"][0])
    expect(page.get_by_role("link", name="Near-copy in the library")).to_be_in_viewport()
