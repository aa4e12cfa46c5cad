import json
from zlib import crc32

import numpy as np
import pytest

from summarizer.engine import analyze, summarize
from summarizer.engine.languages import get_language
from summarizer.engine.methods import weighted
from summarizer.engine.methods.learned.lexicon import STEP
from summarizer.engine.methods.learned.network import Network
from summarizer.engine.training import Example
from summarizer.engine.training.examples import prepare
from summarizer.engine.words import Words
from summarizer.fitting import __main__ as command
from summarizer.fitting import fitness, merit, reader
from summarizer.fitting.__main__ import main
from summarizer.fitting.descent import average, gradients, softmax_within
from summarizer.fitting.validation import mean_of_corpora


@pytest.fixture(autouse=True)
def short_schedules(monkeypatch):
    for module, names in ((merit, ["FORMS", "SENTENCES"]), (reader, ["OF_SENTENCES", "OF_LINKS", "OF_REPEATS"])):
        for name in names:
            monkeypatch.setattr(module, name, getattr(module, name)._replace(steps=80, networks=1))
    monkeypatch.setattr(fitness, "METHODS", ["learned", "lead"])


@pytest.fixture
def corpora(tmp_path, examples, monkeypatch):
    labels = []
    paths = [tmp_path / "en.daily.jsonl", tmp_path / "en.weekly.jsonl"]
    for number, path in enumerate(paths):
        rows = [
            {
                "id": f"{path.stem}.{n}",
                "title": "",
                "text": example.text,
                "lang": "en",
                "summaries": example.references,
                "fold": n % 2,
            }
            for n, example in enumerate(examples(20, "figure", start=20 * number))
        ]
        labels += map(labelled, rows)
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)), encoding="utf-8")
    monkeypatch.setattr(command, "LABELS_FILE", tmp_path / "labels.jsonl")
    return list(map(str, paths))


def labelled(row):
    """The sentence with the figure is the main fact, and one other needs the first."""
    sentences = analyze(row["text"]).sentences
    figure = next(s.index + 1 for s in sentences if s.text == row["summaries"][0])
    other = 3 if figure == 2 else 2
    labels = {"junk": [], "needs": {other: [[1]]}, "main": [[figure]], "repeats": [], "order": [figure, 1]}
    pieces = [sentence.span for sentence in sentences]
    return {"id": row["id"], "fold": row["fold"], "crc32": crc32(row["text"].encode()), "pieces": pieces, **labels}


def random_network(seed):
    generator = np.random.default_rng(seed)
    return Network(np.zeros(3), np.ones(3), *(generator.normal(size=shape) for shape in [(3, 4), 4, (4, 2), (3, 2), 2]))


def test_gradients_match_finite_differences():
    network, inputs = random_network(0), np.random.default_rng(1).normal(size=(6, 3))
    for weights, gradient in zip(network[2:], gradients(network, inputs, lambda outputs: outputs), strict=True):
        for index in np.ndindex(weights.shape):
            before = (network(inputs) ** 2).sum() / 2
            weights[index] += 1e-7
            after = (network(inputs) ** 2).sum() / 2
            weights[index] -= 1e-7
            assert gradient[index] == pytest.approx((after - before) / 1e-7, abs=1e-3)


def test_averaged_networks_give_the_mean_output():
    networks, inputs = [random_network(0), random_network(1)], np.random.default_rng(2).normal(size=(6, 3))
    assert average(networks)(inputs) == pytest.approx((networks[0](inputs) + networks[1](inputs)) / 2)


def test_softmax_is_taken_within_each_story():
    chances = softmax_within(np.array([0, 0, 1, 1]), np.array([1000, 1000, 0, np.log(3)]))
    assert chances == pytest.approx([0.5, 0.5, 0.25, 0.75])


def test_the_gain_of_a_lone_sentence_is_its_rouge():
    lesson = prepare(Example("Rain closed the school. Prices rose again today.", "en", None, ("Rain closed shops.",)))
    assert lesson.gains == pytest.approx([4 / 7 + 0.5 * 2 / 5, 0])


def test_the_lexicon_favours_the_words_that_summaries_use():
    example = Example("The flood reportedly hit the town. Many people left.", "en", None, ("Flood hit town.",))
    lexicon = merit.fit_lexicon([case for n in range(5) for case in merit.cases_of(prepare(example), n, 1)])
    favour, commonness = lexicon.look_up(Words(["flood reportedly unseen"], get_language("en")).key_hashes)
    assert favour[0] > favour[2] == 0 > favour[1]
    assert commonness == pytest.approx([np.log(101), np.log(101), 0], abs=STEP)
    assert not lexicon.look_up(Words(["flood"], get_language("hi")).key_hashes).any()


def test_each_corpus_weighs_alike_in_a_mean():
    interval = mean_of_corpora([np.zeros(100), np.array([2.0, 6.0] * 5)], seed=0)
    assert 1 < interval.low < interval.difference == 2 < interval.high < 3


def test_the_command_fits_reports_and_writes_models_that_summarize_takes(corpora, examples, tmp_path, capsys):
    assert main([*corpora, "--out", str(tmp_path), "--keep", str(tmp_path / "kept")]) == 0
    totals = [line.split() for line in capsys.readouterr().out.splitlines() if line.startswith("all")]
    assert len(totals) == 4
    for _, articles, first_fit, fit, *_ in totals[::2]:
        assert articles == "40"
        assert float(first_fit) < 70 < 85 < float(fit)
    for _, articles, lead, ours, *_ in totals[1::2]:
        assert articles == "40"
        assert float(lead.split("/")[0]) < 70 < 90 < float(ours.split("/")[0])
    kept = sorted((tmp_path / "kept").iterdir())
    assert [path.stem for path in kept] == [
        *(f"without-fold-{n}" for n in range(2)),
        *(f"without-publisher-{name}" for name in ("daily", "weekly")),
    ]
    unseen = examples(1, "figure", start=100)[0]
    for path in [tmp_path / "model.npz", *kept]:
        assert summarize(unseen.text, sentences=1, profile=path).text == unseen.references[0]
    weights = json.loads((tmp_path / "weighted.json").read_text())
    assert (weights.pop("headline"), weights.pop("next_line")) == (1, 1)
    assert max(weights, key=weights.get) == "numbers"


def test_one_seed_gives_one_model(corpora, tmp_path):
    def fitted(name, seed):
        main([*corpora, "--out", str(tmp_path / name), "--seed", seed, "--leave-out"])
        return (tmp_path / name / "model.npz").read_bytes()

    assert fitted("a", "1") == fitted("b", "1") != fitted("c", "2")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "nothing to fit on"),
        (b"not json\n", "Line 1 of"),
        (b'\n{"text": "No summary."}\n', "Line 2 of"),
        (b'{"text": "A b. C d.", "lang": "en", "summaries": "A b."}\n', "Line 1 of"),
        (b"\xff\xfe\xfd\n", "Line 1 of"),
    ],
)
def test_a_bad_corpus_is_refused_in_one_line(tmp_path, capsys, content, message):
    (tmp_path / "en.bad.jsonl").write_bytes(content)
    assert main([str(tmp_path / "en.bad.jsonl"), "--out", str(tmp_path)]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "model.npz").exists()


def test_the_shipped_weights_keep_headline_next_line_and_body_in_order():
    weights = json.loads(weighted.WEIGHTS_FILE.read_text())
    assert weights.keys() == weighted.LABELS.keys()
    assert (weights.pop("headline"), weights.pop("next_line")) == (1, 1)
    assert min(weights.values()) > 0
    assert sum(weights.values()) == pytest.approx(1, abs=0.01)
