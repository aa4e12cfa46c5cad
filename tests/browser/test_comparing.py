from playwright.sync_api import expect

from summarizer.engine import analyze


def test_from_paste_through_upload_to_changed_scores(page, paste, sample):
    paste(sample("mr-news"))
    page.get_by_role("link", name="Compare").click()
    page.get_by_role("link", name="Add a reference").click()
    summary = "\n".join(sentence.text for sentence in analyze(sample("mr-news")).sentences[2:6])
    page.get_by_label("Or a file").set_input_files(
        {"name": "desk.txt", "mimeType": "text/plain", "buffer": summary.encode()}
    )
    page.get_by_role("button", name="Save the reference").click()
    expect(page.get_by_text("matched", exact=True)).to_have_count(4)

    recall = page.locator("#scores [data-measure=recall]").first
    page.get_by_label("Method").select_option("lead")
    page.locator("#percent").fill("1")
    expect(recall).to_have_text("0.250")
    page.locator("#percent").fill("100")
    expect(recall).to_have_text("1.000")
    page.get_by_label("Keywords, parted by commas").fill("पाणी")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#task-scores td").first).to_have_text("100%")
    expect(page.locator("#percent")).to_have_value("100")
    page.get_by_role("link", name="Match the reference’s length").click()
    expect(recall).to_have_text("0.750")  # the headline takes one of the four places

    page.get_by_role("link", name="Add a reference").click()
    page.get_by_role("link", name="Click sentences").click()
    page.locator(".choice").nth(2).click()
    page.get_by_role("button", name="Save the reference").click()
    expect(page.locator("#scores")).to_contain_text("Between people")
