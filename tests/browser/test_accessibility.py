import io
import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from summarizer import tasks
from summarizer.engine.evaluation import Reference
from summarizer.engine.selection import Length
from summarizer.models import Profile
from summarizer.services.batches import starting as batches
from summarizer.services.batches import uploads
from summarizer.services.bulletins.arranging import create_bulletin
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.settings import Settings
from summarizer.services.drafts.touches import Hand
from summarizer.services.drafts.workspace import open_workspace
from summarizer.services.judging import references, trials
from tests.web.tabs import approved


@pytest.fixture
def every_page(owner, add, sample, work):
    article, edited = add(sample("pa-news")), add(sample("mr-news"))
    workspace = open_workspace(article)
    for start in (2, 3):
        chosen = Reference.of_sentences(workspace.summary.document.sentences[start : start + 4])
        reference = references.add_reference(article, chosen, "", "")
    change_draft(edited, Change(0, text="सरकारने ९९९ कोटी दिले."), Hand(""))
    bulletin = create_bulletin(owner.desk, [article, edited], "")
    rows = "\n".join(
        json.dumps({"text": sample(name), "summary": sample(name)[:300]}) for name in ("pa-page", "mr-page")
    ).encode()
    imported, staged = (uploads.stage(owner.desk, "desk.jsonl", io.BytesIO(rows), len(rows)) for _ in range(2))
    collection = tasks.start(batches.create_import(imported, "Desk", None, "")).collection
    work()
    report = tasks.start(batches.create_evaluation(collection, False, ""))
    work()
    trial = trials.start_trial(collection, Settings(Length()), Settings(Length(), "lead"), "owner")
    trials.answer(trials.next_judgement(trial, "owner"), [trials.Verdict(True, True), trials.Verdict(False)], "owner")
    results = {
        "shifts": [["Numbers", 0.2], ["Length", -0.1]],
        "low": 0,
        "high": 0.1,
        "profile_score": 0.3,
        "default_score": 0.2,
    }
    Profile.objects.create(desk=owner.desk, name="Sport", model=b"", analyser_version=0, results=results)
    return [
        *("/", "/library/", "/bin/", "/collections/", "/profiles/", "/account/", "/members/", "/sign-in/", "/nothing/"),
        *(f"/articles/{article.pk}/{part}" for part in ("", "compare/", "history/", "edit/", "references/new/?mark")),
        *(row.get_absolute_url() for row in (edited, collection, report, collection.batches.last(), trial)),
        trials.next_judgement(trial, "owner").get_absolute_url(),
        approved(owner, add(sample("pa-page"))),
        *("/slots/", "/bulletins/", f"{bulletin.get_absolute_url()}?open={bulletin.stories.first().pk}"),
        f"/references/{reference.pk}/",
        f"/uploads/{staged.pk}/",
        f"/members/{owner.user.pk}/",
    ]


@pytest.mark.parametrize(("scheme", "width", "language"), [("light", 1280, "en"), ("dark", 360, "pa")])
def test_no_violations_and_no_sideways_scrolling(page, live_server, owner, every_page, scheme, width, language):
    cookies = {"sessionid": owner.cookies["sessionid"].value, "django_language": language}
    page.context.add_cookies(
        [{"name": name, "value": value, "url": live_server.url} for name, value in cookies.items()]
    )
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    faults = {}
    for url in every_page:
        page.goto(url)
        assert page.locator("html").get_attribute("lang") == language
        if page.locator("#s2").count():
            page.locator("#s2").press("w")
            page.get_by_role("dialog").wait_for()
            faults[f"{url} dialog"] = violations(page)
            page.keyboard.press("Escape")
            page.locator("#s2 + .handle").click()
        faults[url] = violations(page)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults[url].append("scrolls sideways")
    assert {url: found for url, found in faults.items() if found} == {}


def violations(page):
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    return [(violation["id"], violation["nodes"][0]["target"]) for violation in found]
