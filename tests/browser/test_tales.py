from playwright.sync_api import expect

from summarizer.engine import summarize
from summarizer.models import Article
from tests.books import REPORT, TALE


def test_the_slider_gives_the_engine_s_outline_and_telling(page, paste, settled):
    for text, kind in ((REPORT, "news"), (TALE, "story")):
        paste(text)
        Article.objects.update(kind=kind)
        page.reload()
        for percent in (1, 10, 40, 100):
            page.get_by_role("slider").fill(str(percent))
            summary = summarize(text, kind=kind, ratio=percent / 100)
            expect(page.locator("main")).to_contain_text(f"· {int(100 * summary.ratio + 0.5)}%")  # a half goes up
            expect(page.locator('.sentence[aria-pressed="true"]')).to_have_text([s.text for s in summary.sentences])
        settled()
