from tests.reports import MR_AGENCY, MR_LATER, MR_REPORTER, OWNER, PA_REPORTER, RELIEF


def sides(disagreements):
    return [[(side["sentence"]["source"], side["value"]) for side in found["sides"]] for found in disagreements]


def test_texts_are_merged_without_being_stored(api):
    brief = api.post("/merge", texts=[MR_REPORTER, MR_AGENCY], ratio=1)
    assert [s["source"] for s in brief["sentences"] if RELIEF["mr"] in s["text"]] == [1]
    assert all(brief["source"][s["start"] : s["end"]] == s["text"] for s in brief["sentences"])
    assert sides(brief["disagreements"]) == [[(0, "12"), (1, "14")]]
    assert "different figures" in brief["notices"][0]
    assert api.get("/articles")["items"] == []


def test_a_refusal_names_its_report(api):
    assert api.post("/merge", 400, texts=[MR_REPORTER, ""]).startswith("Report 2: ")
    assert "one language" in api.post("/merge", 400, texts=[MR_REPORTER, PA_REPORTER])
    api.post("/merge", 400, texts=[])
    api.post("/articles/merge", 404, articles=[998, 999])


def test_stored_articles_are_found_merged_and_approved(api):
    first, second = (api.post("/articles", 201, text=text)["id"] for text in (MR_REPORTER, MR_AGENCY))
    assert [found["article"]["id"] for found in api.get(f"/articles/{first}/related")["items"]] == [second]
    merged = api.post("/articles/merge", 201, articles=[first, second])
    path = f"/articles/{merged['id']}"
    reports = api.get(f"{path}/reports")
    assert [merged["text"][s["start"] : s["end"]] for s in reports["sources"]] == [MR_REPORTER, MR_AGENCY]
    assert sides(reports["disagreements"]) == [[(0, "12"), (1, "14")]]
    assert api.get(f"/articles/{second}/reports")["merged_into"] == [merged["id"]]
    extract = api.patch(f"{path}/extract", version=0, ratio=1)
    for notices in (extract["notices"], api.post(f"{path}/summaries", 201)["notices"]):
        assert "different figures" in notices[0]
    approved = api.post(f"{path}/approve", digest=extract["digest"])
    assert {excerpt["source"] for line in approved["paragraphs"] for excerpt in line} == {0, 1}


def test_a_follow_up_marks_the_news_and_makes_an_update(api):
    earlier, later = (api.post("/articles", 201, text=text)["id"] for text in (MR_REPORTER, MR_LATER))
    path = f"/articles/{earlier}/follow-ups/{later}"
    api.get(path, 409)
    api.post(f"/articles/{earlier}/approve", digest=api.get(f"/articles/{earlier}/extract")["digest"])
    found = api.get(path)
    assert [s["news"] for s in found["sentences"] if OWNER["mr"] in s["text"]] == ["new"]
    assert sides(found["changed_figures"]) == [[(0, "16"), (1, "12")]]
    update = api.post(path, 201)["id"]
    assert OWNER["mr"] in api.get(f"/articles/{update}/extract")["sentences"][1]["text"]
