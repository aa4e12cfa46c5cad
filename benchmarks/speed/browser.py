"""A page in the Chromium on PATH, or else in Playwright's own."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright


@contextmanager
def new_page() -> Iterator[Page]:
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=on_path) as browser:
        yield browser.new_page()
