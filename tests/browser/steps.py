"""What several of the browser tests do."""

from playwright.sync_api import expect

FAULTY = "ਉੱਥੇ 999 ਘੋੜੇ ਸਨ।"  # there were 999 horses


def clipboard(page):
    expect(page.locator("#copied")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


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
