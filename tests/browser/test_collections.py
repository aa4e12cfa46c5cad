from playwright.sync_api import expect

from benchmarks import generated
from summarizer.models import ReferenceSummary
from tests.formats.collections.makers import as_csv


def test_from_unclear_columns_through_a_report_to_a_blind_trial(page, work):
    rows = [generated.article(number) for number in range(3)]
    table = [["text", "summary", "Ravi", "description"]]
    table += [[row["text"], row["summary"], *row["text"].split(maxsplit=30)[-1:] * 2] for row in rows]

    def preview(*ticked):
        page.goto("/collections/")
        page.get_by_label("File").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": as_csv(table)})
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_role("checkbox", name="2. summary")).to_be_checked()
        for name in ticked:
            page.get_by_role("checkbox", name=name).click()
        page.get_by_role("button", name="Preview").click()

    page.set_viewport_size({"width": 1280, "height": 800})
    preview("3. Ravi")
    expect(page.locator("#outcomes")).to_contain_text("References added: 6.")
    page.get_by_label("Collection", exact=True).fill("Desk")
    page.get_by_role("button", name="Import").click()
    page.wait_for_url("**/batches/*/")
    work()
    assert [one.author for one in ReferenceSummary.objects.all()] == ["", "Ravi"] * 3
    page.go_back()
    expect(page.get_by_role("link", name="See the result")).to_be_visible()

    preview("2. summary")
    expect(page.locator("#outcomes")).to_contain_text("Articles added: 3. Already there: 0. References added: 0.")
    page.get_by_label("Collection", exact=True).fill("Desk")
    expect(page.locator("#outcomes")).to_contain_text("Articles added: 0. Already there: 3. References added: 0.")
    page.get_by_text("Choose other columns").click()
    page.get_by_role("checkbox", name="4. description").click()
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#outcomes")).to_contain_text("Articles added: 0. Already there: 3. References added: 3.")
    expect(page.get_by_role("heading", name="What the import will do · Desk")).to_be_visible()
    expect(page.locator("#outcomes")).not_to_contain_text("References already there")  # "summary" stays unticked

    collection = ReferenceSummary.objects.first().article.collection.get_absolute_url()
    page.goto(collection)
    page.get_by_role("button", name="Evaluate").click()
    page.wait_for_url("**/batches/*/")
    work()
    assert page.locator(".scroll:has(.report)").first.evaluate("box => box.scrollWidth <= box.clientWidth")

    page.goto(collection)
    page.locator("#trial-method").select_option("textrank")
    page.get_by_role("button", name="Start a trial").click()
    for answer in page.get_by_label("Yes").all():
        answer.check()
    page.get_by_label("B", exact=True).check()
    page.reload()
    expect(page.get_by_label("B", exact=True)).to_be_checked()
    page.get_by_role("button", name="Save and go on").click()
    expect(page.get_by_text("Left to judge: 2")).to_be_visible()
    page.get_by_role("link", name="Stop, and see the results").click()
    expect(page.get_by_text("Judgements: 1")).to_be_visible()
