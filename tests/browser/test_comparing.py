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
    page.get_by_label("Match the reference’s length").check()
    expect(recall).to_have_text("0.750")  # the headline takes one of the four places

    page.get_by_role("link", name="Add a reference").click()
    page.get_by_role("link", name="Click sentences").click()
    page.locator(".choice").nth(2).click()
    page.get_by_role("button", name="Save the reference").click()
    expect(page.locator("#scores")).to_contain_text("Between people")


def test_a_matched_length_outlives_every_control_but_the_slider(page, paste, sample, settled):
    paste(sample("mr-news"))
    page.get_by_role("link", name="Compare").click()
    for author, size in (("अ", 2), ("ब", 9)):
        page.get_by_role("link", name="Add a reference").click()
        page.get_by_label("Author").fill(author)
        sentences = analyze(sample("mr-news")).sentences[2 : 2 + size]
        page.get_by_label("Summary").fill("\n".join(sentence.text for sentence in sentences))
        page.get_by_role("button", name="Save the reference").click()
    heading, match = page.locator("#results .pane-head").last, page.get_by_label("Match the reference’s length")
    match.check()
    expect(heading).to_contain_text("Sentences 9 ")
    page.get_by_label("Method").select_option("lead")
    page.get_by_label("ROUGE on stems").check()
    page.wait_for_url("**method=lead*stemmed=on*")
    expect(heading).to_contain_text("Sentences 9 ")
    page.get_by_label("Reference", exact=True).select_option(label="अ")
    expect(heading).to_contain_text("Sentences 2 ")
    settled()
    percent = page.locator("#percent").input_value()
    page.reload()
    expect(heading).to_contain_text("Sentences 2 ")
    expect(page.locator("#percent")).to_have_value(percent)

    page.locator("#percent").fill("100")
    expect(match).not_to_be_checked()
    expect(page.locator("#scores [data-measure=recall]").nth(1)).to_have_text("1.000")


def test_another_language_keeps_the_controls(page, paste, sample):
    paste(sample("mr-news"))
    page.get_by_role("link", name="Compare").click()
    page.locator("#percent").fill("70")
    page.wait_for_url("**percent=70*")
    page.get_by_role("button", name="मराठी").click()
    expect(page.locator("html")).to_have_attribute("lang", "mr")
    expect(page.locator("#percent")).to_have_value("70")


def test_the_slider_leaves_the_editors_own_extract_and_can_go_back(page, paste, sample):
    paste(sample("mr-news"))
    page.get_by_role("link", name="Compare").click()
    page.get_by_role("link", name="Add a reference").click()
    page.get_by_label("Summary").fill(analyze(sample("mr-news")).sentences[2].text)
    page.get_by_role("button", name="Save the reference").click()
    expect(page.get_by_role("heading", name="Scores · Your extract")).to_be_visible()
    page.locator("#percent").fill("80")
    expect(page.get_by_role("heading", name="Scores · Recommended")).to_be_visible()
    page.get_by_label("Method").select_option("own")
    expect(page.locator("#percent")).to_have_value("30")
