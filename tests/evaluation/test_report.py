import json

import pytest

from summarizer.engine import InputError
from summarizer.engine.evaluation import (
    LENGTHS,
    MEASURES,
    Reference,
    Report,
    build_report,
    chosen_sentences,
    paired_bootstrap,
    prepare_article,
    score_article,
)
from summarizer.engine.methods import METHODS


def result(id, ours, lead, language="pa", kind="news", extractive=True):
    def scores(value):
        values = [value if extractive or not m.needs_sentences else None for m in MEASURES.values()]
        return dict.fromkeys(LENGTHS, values)

    by_method = {"lead": scores(lead), "weighted": scores(ours)}
    return {"id": id, "label": id, "language": language, "kind": kind, "measures": [*MEASURES], "scores": by_method}


def test_an_article_is_scored_for_every_method_and_length(lines):
    scored = score_article(" ".join(lines[1:]), [f"{lines[1]} {lines[2]}"], id="7")
    assert json.loads(json.dumps(scored)) == scored
    assert list(scored["scores"]) == list(METHODS)
    f1 = {length: values[scored["measures"].index("f1")] for length, values in scored["scores"]["lead"].items()}
    assert f1 == pytest.approx({"10%": 2 / 3, "30%": 1, "50%": 0.8, "reference": 1}, abs=1e-5)


def test_a_stated_length_and_kind_of_reference_are_obeyed(lines):
    scored = score_article(" ".join(lines[1:]), [lines[1]], gold="abstractive", sentences=2, methods=["textrank"])
    assert list(scored["scores"]) == ["textrank", "lead"]
    assert scored["scores"]["lead"]["reference"][0] is None


@pytest.mark.parametrize("gold", [None, "headline"])
def test_a_title_or_first_line_that_is_the_reference_is_hidden(document, lines, gold):
    seen, _ = prepare_article(document.text, [lines[0] + "।"], title=lines[0], gold=gold)
    assert seen.title is None
    assert [sentence.text for sentence in seen.sentences] == lines[1:]


def test_spans_follow_when_the_first_line_goes(document, lines):
    seen, references = prepare_article(document.text, [lines[0], Reference.of_sentences(document.sentences[4:5])])
    assert [seen.sentences[index].text for index in chosen_sentences(seen, references[1].spans)] == [lines[4]]


def test_another_title_and_a_chosen_first_sentence_stay(lines):
    text = "\n".join(lines[1:])
    seen, _ = prepare_article(text, [lines[1]], title=lines[0])
    assert (seen.text, seen.title) == (text, lines[0])


def test_the_report_has_means_intervals_and_the_worst():
    ours, lead = [0.5, 0.25, 0.75, 0.625], [0.25, 0.25, 0.5, 0.125]
    report = build_report((result(str(n), *pair) for n, pair in enumerate(zip(ours, lead, strict=True))), worst=2)
    line, baseline = report.lines[:2]
    assert (line.language, line.kind, line.length, line.method, line.articles) == ("pa", "news", "10%", "weighted", 4)
    assert line.means["cosine"] == sum(ours) / 4
    assert line.against_lead["rouge1"] == paired_bootstrap(ours, lead)
    assert (baseline.method, baseline.against_lead) == ("lead", {})
    assert [(article.id, article.score) for article in report.worst] == [("1", 0.25), ("0", 0.5)]
    assert len(report.lines) == 2 * len(LENGTHS)


def test_groups_are_by_language_and_kind_and_sentence_measures_cover_extractive_references_only():
    results = [result("a", 1, 0), result("b", 0, 0, kind="story"), result("c", 0, 0, "mr", extractive=False)]
    lines = {(line.language, line.kind): line for line in build_report(results).lines if line.method == "weighted"}
    assert {key: line.articles for key, line in lines.items()} == {
        ("all", "all"): 3,
        ("all", "news"): 2,
        ("pa", "all"): 2,
        ("pa", "news"): 1,
        ("pa", "story"): 1,
        ("mr", "news"): 1,
    }
    whole = lines["all", "all"]
    assert (whole.extractive, whole.means["f1"], whole.means["rouge1"]) == (2, 1 / 2, 1 / 3)
    assert (lines["mr", "news"].means["f1"], lines["mr", "news"].against_lead) == (None, {})


def test_the_report_as_rows_text_and_json():
    report = build_report([result("a", 0.5, 0.25), result("b", 0.75, 0.5)])
    row = dict(zip(report.header, report.rows[0], strict=True))
    assert (row["method"], row["rouge2"], row["f1_minus_lead"], row["f1_low"]) == ("weighted", 0.625, 0.25, 0.25)
    assert "+25.0 [+25.0, +25.0]*" in report.as_text()
    assert Report.from_dict(json.loads(json.dumps(report.as_dict(), sort_keys=True))).rows == report.rows


def test_nothing_or_a_mixture_is_refused():
    with pytest.raises(InputError, match="No article has a reference"):
        build_report([])
    with pytest.raises(InputError, match="same way"):
        build_report([result("a", 1, 1), {**result("b", 1, 1), "measures": ["f1"]}])
