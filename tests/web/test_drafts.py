import pytest
from django.urls import reverse

from summarizer.models import Article, GeneratedSummary, Profile
from summarizer.services.drafts.working import state_of


def span(sentence):
    return f"{sentence.start}-{sentence.end}"


def chosen(workspace):
    return [sentence.text for sentence in workspace.summary.sentences]


def test_settings_are_kept(article, press, reopen):
    press(article, "tune", method="lead", unit="words", amount=60, focus="ਪਾਣੀ")
    workspace = reopen(article)
    assert (workspace.summary.method, workspace.draft.focus) == ("lead", "ਪਾਣੀ")
    assert 45 < len(workspace.summary.text.split()) <= 60


@pytest.mark.parametrize("values", [{"percent": 0}, {"unit": "words"}, {"method": "profile-99"}, {"amount": "x"}])
def test_bad_settings_are_refused(article, press, values):
    assert press(article, "tune", **values).status_code == 400


def test_pins_survive_length_and_method_and_can_be_undone(article, press, reopen):
    sentences = reopen(article).summary.document.sentences
    press(article, "mark", action="keep", spans=span(sentences[-1]))
    press(article, "mark", action="drop", spans=span(sentences[2]))
    press(article, "tune", method="lead", percent=10)
    assert sentences[-1].text in chosen(reopen(article))
    assert sentences[2].text not in chosen(reopen(article))
    press(article, "mark", action="undo")
    assert chosen(reopen(article)) == [sentences[n].text for n in (0, 2, -1)]


def test_splitting_a_kept_sentence_keeps_both_halves_until_one_is_dropped(article, press, reopen):
    sentence = reopen(article).summary.document.sentences[-1]
    press(article, "mark", action="keep", spans=span(sentence))
    press(article, "mark", action="split", offset=sentence.tokens[4].start)
    first, second = reopen(article).summary.sentences[-2:]
    assert f"{first.text} {second.text}" == sentence.text
    press(article, "mark", action="drop", spans=span(second))
    assert reopen(article).summary.sentences[-1] == first
    press(article, "mark", action="join", offset=second.start)
    assert reopen(article).summary.document.sentences[-1].text == sentence.text


def test_editing_the_article_moves_pins_and_leaves_summaries_and_references_valid(client, article, press, reopen):
    last, old = reopen(article).summary.document.sentences[-1], article.revision
    press(article, "mark", action="keep", spans=span(last))
    saved = press(article, "approve").url
    before = client.get(saved).context["pieces"]
    client.post(reverse("add-reference", args=[article.pk]), {"text": last.text})
    client.post(
        reverse("revise", args=[article.pk]), {"text": old.text.replace("\n\n", "\n\nਨਵਾਂ ਵਾਕ 🎉 ਜੋੜਿਆ ਗਿਆ ਹੈ।\n\n", 1)}
    )

    workspace = reopen(article)
    assert workspace.article.revision != old
    assert [workspace.summary.document.sentences[n].text for n in workspace.pins.kept] == [last.text]
    assert client.get(saved).context["pieces"] == before
    assert (
        client.get(reverse("compare", args=[article.pk]), {"percent": 100}).context["score_rows"][0][1]["recall"] == 1
    )
    assert press(article, "mark", action="drop", spans=span(last), revision=old.pk).status_code == 400


def test_an_edit_begun_before_another_is_refused_and_keeps_its_text(client, article):
    url, begun = reverse("revise", args=[article.pk]), article.revision.pk
    client.post(url, {"text": "ਪਹਿਲੀ ਸੋਧ ਹੋਈ।", "revision": begun})
    response = client.post(url, {"text": "ਦੂਜੀ ਸੋਧ ਹੋਈ।", "revision": begun})
    assert "ਦੂਜੀ ਸੋਧ ਹੋਈ।</textarea>" in response.text
    assert f'name="revision" value="{begun}"' in response.text
    assert Article.objects.get().revision.text == "ਪਹਿਲੀ ਸੋਧ ਹੋਈ।"


def test_the_slider_leaves_edited_text_alone_and_replacing_it_keeps_it_in_the_history(article, press, reopen):
    press(article, "start-editing")
    press(article, "autosave", text="ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।")
    press(article, "tune", percent=80)
    assert reopen(article).final_text == "ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।"
    press(article, "discard-text")
    assert reopen(article).final_text == reopen(article).summary.text
    assert GeneratedSummary.objects.get(occasion="replaced").text == "ਮੇਰੇ ਆਪਣੇ ਸ਼ਬਦ।"


def test_the_second_of_two_saves_gets_a_conflict_but_a_repeated_save_does_not(article, press):
    assert press(article, "autosave", text="ਪਹਿਲਾ", version=0).json() == {"version": 1}
    assert press(article, "autosave", text="ਪਹਿਲਾ", version=0).json() == {"version": 1}
    second = press(article, "autosave", text="ਦੂਜਾ", version=0)
    assert (second.status_code, second.json()) == (409, {"text": "ਪਹਿਲਾ", "version": 1})


def test_nobody_approves_what_they_have_not_seen(article, press, reopen):
    seen = state_of(reopen(article).draft)
    press(article, "mark", action="drop", spans="0-20")
    assert press(article, "approve", state=seen).status_code == 409
    assert press(article, "approve", method="lead").status_code == 409  # a change of method that was never shown
    assert not GeneratedSummary.objects.exists()


def test_a_pin_is_answered_under_its_own_pages_settings(article, press, reopen):
    press(article, "tune", method="lead")
    press(article, "mark", action="drop", spans="0-20", method="position")
    assert reopen(article).summary.method == "position"


def test_an_empty_extract_says_so_and_cannot_be_approved(article, press, reopen):
    press(article, "mark", action="drop", spans="0-99999")
    assert "Every sentence is dropped" in reopen(article).notices[0]
    assert press(article, "approve").status_code == 400


def test_a_change_after_approval_makes_it_a_draft_again(article, press, reopen):
    press(article, "approve")
    press(article, "export", "plain")
    assert reopen(article).article.status == "approved"
    press(article, "tune", percent=60)
    assert reopen(article).article.status == "draft"


def test_exports_hold_the_edited_text_and_make_one_snapshot(article, press):
    press(article, "autosave", text=f"{article.label}!\nਪਹਿਲਾ ਵਾਕ ਹੈ। ਦੂਜਾ ਵਾਕ ਹੈ।")
    assert press(article, "export", "whatsapp").text.startswith(f"*{article.label}!*\n")
    assert press(article, "export", "bullets").text.count("•") == 2
    assert GeneratedSummary.objects.get().is_edited
    assert "filename*=utf-8''%E0%A8%A8" in press(article, "export", "docx")["Content-Disposition"]
    assert press(article, "export", "pdf").status_code == 404


def test_why_shows_the_rank_and_each_contribution(client, article, press, reopen):
    press(article, "tune", method="weighted")
    sentence = reopen(article).summary.document.sentences[2]
    page = client.get(reverse("why", args=[article.pk]), {"span": span(sentence)}).text
    assert "Rank 2 of 20" in page
    assert "Line after the headline" in page


def test_details_list_the_duplicates(client, add, sample):
    context = client.get(reverse("details", args=[add(sample("mr-page")).pk])).context
    assert len(context["duplicates"]) == 1
    assert context["keyphrases"]
    assert context["names"]


def test_the_sentences_are_sent_again_only_when_they_have_changed(client, article, press, reopen):
    client.defaults["HTTP_HX_REQUEST"] = "true"
    last = reopen(article).summary.document.sentences[-1]
    pinned = press(article, "mark", action="keep", spans=span(last))
    assert (pinned.context["choice"]["pins"], pinned.context["choice"]["enters"][-1]) == ({last.index: "keep"}, 0)
    assert 'id="article"' not in pinned.text + press(article, "tune", method="lead", unit="words", amount=60).text
    before = state_of(reopen(article).draft)
    assert 'id="article"' in press(article, "mark", action="split", offset=last.tokens[4].start).text
    assert 'id="article"' in press(article, "tune", state=before).text  # a tab that has not seen the split


def test_an_edit_keeps_its_starting_revision_through_a_preview(client, article):
    url = reverse("revise", args=[article.pk])
    legacy = "ipMf ivc nvW hspqwl bixAw hY[ lok bhuq KuS hn["
    preview = client.post(url, {"text": legacy, "revision": article.revision.pk}).context["form"]
    assert preview["revision"].value() == article.revision.pk
    assert client.post(url, {"text": "ਸੋਧ ਹੋਈ।", "revision": "9" * 5000}).status_code == 400


def test_cached_parts_of_a_page_follow_its_language_and_address(client, article):
    url = article.get_absolute_url()
    pages = [client.get(url, headers={"Accept-Language": code}).text for code in ("en", "mr", "en")]
    assert [("Save to the history" in page, ">Library<" in page) for page in pages] == [
        (True, True),
        (False, False),
        (True, True),
    ]
    assert 'href="/library/" aria-current="false"' in pages[0]
    assert 'href="/library/" aria-current="page"' in client.get("/library/").text
    assert reverse("save", args=[article.pk]) == f"{url}save/"  # the menu's addresses are relative
    assert reverse("export", args=[article.pk, "txt"]) == f"{url}export/txt/"


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ({"percent": 31}, 'value="31"'),
        ({"method": "lead"}, 'value="lead" selected'),
        ({"focus": "ਪਾਣੀ"}, 'value="ਪਾਣੀ"'),
        ({"unit": "words", "amount": 9999}, 'value="9999"'),
    ],
)
def test_the_cached_controls_follow_the_draft(client, article, press, change, shown):
    assert shown not in client.get(article.get_absolute_url()).text
    press(article, "tune", **change)
    assert shown in client.get(article.get_absolute_url()).text


def test_the_cached_controls_do_not_show_another_desks_profiles(owner, outsider, add, sample):
    Profile.objects.create(desk=owner.desk, name="ਖੇਡਾਂ", model=b"", analyser_version=0, results={})
    pages = [by.get(add(sample("pa-news"), to=by.desk).get_absolute_url()).text for by in (owner, outsider)]
    assert ["Profile: ਖੇਡਾਂ" in page for page in pages] == [True, False]
