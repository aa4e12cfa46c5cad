import json

from summarizer.engine.segmenting.stories import WEIGHTS_FILE
from summarizer.fitting.story_weights import fit, read_articles, report


def test_fitting_gives_a_weight_for_each_shipped_one_and_the_report_scores_them(sample, tmp_path):
    stories = [sample(name).split("\n", 1) for name in ("pa-news", "pa-page")]
    rows = [{"id": f"pa.{n}", "lang": "pa", "title": title, "text": text} for n, (title, text) in enumerate(stories)]
    corpus = tmp_path / "pa.samples.jsonl"
    corpus.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    articles = list(read_articles([corpus]))

    weights = fit(articles, seed=0)

    assert weights.keys() == json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")).keys()
    assert next(report(articles[:1], seed=0)).endswith("0 of 1")
