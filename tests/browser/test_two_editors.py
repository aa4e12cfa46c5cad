"""Two editors in two browsers, whose pages keep going stale, act at random."""

import random

import pytest

from summarizer.models import Draft, StoredBrief


class Editor:
    def __init__(self, page, dice):
        self.page, self.dice = page, dice
        self.typed = None

    @property
    def shown(self):
        box = self.page.locator("#final-text")
        panes = self.page.locator("#extract:visible, #approved:visible")
        return (box.input_value() if box.is_visible() else panes.inner_text()).split()

    def slide(self):
        self.page.locator("#percent").fill(str(self.dice.randint(1, 100)))

    def pin(self):
        self.page.locator(f"#s{self.dice.randrange(15)}").press(self.dice.choice("kdju"))

    def write(self):
        if self.page.locator("#final-text").is_visible():
            self.typed = f"ਲਿਖਤ {self.dice.randrange(10**9)} story.php?ID=7"
            self.page.locator("#final-text").fill(self.typed)
        else:
            self.page.locator("#edit").click()

    def discard(self):
        if self.page.locator("#discard").is_visible():
            self.page.locator("#discard").click()

    def copy(self):
        seen = self.shown
        with self.page.expect_response(lambda r: "/export/" in r.url and r.status != 302) as answer:
            self.page.get_by_role("button", name="Copy", exact=True).click()
        if answer.value.ok:
            assert answer.value.text().split() == seen
        else:
            self.page.locator("#take-theirs").wait_for()

    def approve(self):
        seen = self.shown
        if self.page.locator("#approve").count():
            self.page.locator("#approve").click()
            self.page.locator("#approval a, #take-theirs").first.wait_for()
            assert self.has_conflict or StoredBrief.objects.filter(occasion="approved").last().text.split() == seen

    @property
    def has_conflict(self):
        return self.page.locator("#take-theirs").count()

    def settle(self):
        self.page.locator("[aria-busy=true]").wait_for(state="detached")
        if self.page.locator("#keep-mine").count() and self.dice.random() < 0.5:
            self.page.locator("#keep-mine").click()
            self.settle()
        elif self.has_conflict:
            with self.page.expect_navigation():
                self.page.locator("#take-theirs").click()


@pytest.mark.parametrize("seed", range(2))
def test_what_goes_out_was_on_the_screen_and_no_typed_text_is_lost(
    new_context, live_server, owner, teammate, article, seed
):
    dice, editors = random.Random(seed), []
    for client in (owner, teammate):
        context = new_context()
        context.add_cookies([{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}])
        editors.append(Editor(context.new_page(), dice))
        editors[-1].page.goto(article.get_absolute_url())
    for _ in range(50):
        editor = dice.choice(editors)
        dice.choice([editor.slide, editor.pin, *[editor.write, editor.copy] * 2, editor.discard, editor.approve])()
        editor.settle()
        edited = Draft.objects.get().edited
        kept = {stored.text for stored in StoredBrief.objects.all()} | {edited and edited.text}
        assert {one.typed for one in editors if one.typed} <= kept
    assert {"copied", "replaced"} <= set(StoredBrief.objects.values_list("occasion", flat=True))
