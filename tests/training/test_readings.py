import json
from dataclasses import replace
from zlib import crc32

import numpy as np
import pytest

from summarizer.engine import InputError
from summarizer.engine.lengths import Length
from summarizer.engine.methods.learned.story import passages_of
from summarizer.engine.methods.learned.verdicts import FAR, LATER, NEAR, Verdict
from summarizer.fitting.reader import labels_of
from summarizer.fitting.readings import LABELS_FILE, read_readings

RAW = "The mayor spoke today The bridge is shut It will open in May Is it safe Nobody may cross it Share this page"
TEXT = (
    "The mayor spoke today. The bridge is shut. It will open in May. Is it safe? Nobody may cross it. Share this page."
)
LABELS = {
    "id": "en.daily_fragments.1",
    "fold": 2,
    "crc32": crc32(TEXT.encode()),
    "inserts": [[21, 21, "."], [40, 40, "."], [60, 60, "."], [71, 71, "?"], [91, 91, "."], [107, 107, "."]],
    "pieces": [[0, 22], [23, 42], [43, 63], [64, 75], [76, 96], [97, 113]],
    "junk": [6],
    "needs": {"3": [[1], [2]], "4": [[5]]},
    "main": [[2, 5]],
    "repeats": [[2, 5]],
    "order": [2, 1, 3, 4],
}
ARTICLES = {LABELS["id"]: {"lang": "en", "title": "Bridge shut", "text": RAW}}
LENGTH = Length("words", 16)


def read(tmp_path, *rows, articles=ARTICLES):
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return list(read_readings(tmp_path / "labels.jsonl", articles))


@pytest.fixture
def reading(tmp_path):
    return read(tmp_path, LABELS)[0]


def test_labels_are_joined_to_their_article_with_its_stops_put_back(reading):
    assert (reading.text, reading.publisher, reading.fold) == (TEXT, "daily", 2)
    assert [sentence.span for sentence in reading.document.sentences] == reading.pieces


def test_labels_of_a_text_that_has_changed_are_refused(tmp_path):
    with pytest.raises(InputError, match="not the one that was labelled"):
        read(tmp_path, {**LABELS, "inserts": []})


def test_labels_without_their_article_are_passed_over_and_bad_lines_are_named(tmp_path):
    assert read(tmp_path, LABELS, articles={}) == []
    with pytest.raises(InputError, match="Line 2 of"):
        read(tmp_path, LABELS, {"text": "No labels."})


@pytest.mark.parametrize(
    ("chosen", "faults"),
    [
        ({1, 2, 3}, []),
        ({1, 2, 6}, ["junk"]),
        ({2, 3}, ["need"]),
        ({2, 5}, ["repeat"]),
        ({1}, ["main", "short"]),
    ],
)
def test_each_fault_of_an_extract(reading, chosen, faults):
    assert [name for name, found in reading.faults(chosen, LENGTH)._asdict().items() if found] == faults


def test_the_editors_extract_stops_before_an_open_need(reading):
    assert reading.editors_pieces(LENGTH) == {1, 2, 3}
    assert replace(reading, needs={}).editors_pieces(LENGTH) == {1, 2, 3, 4}
    assert reading.match({1, 2}, LENGTH) == pytest.approx(2 * 8 / (8 + 13))


def test_needs_are_sorted_into_near_far_and_later(reading):
    verdicts, links, _ = labels_of(reading, next(passages_of(reading.document)))
    assert np.argwhere(links[..., : LATER + 1] == 1).tolist() == [[2, 0, FAR], [2, 1, NEAR], [3, 4, LATER]]
    assert verdicts[2, Verdict.NEEDS].tolist() == [1, 1, 0]


def test_the_projects_labels_hold_no_text():
    rows = list(map(json.loads, LABELS_FILE.read_text(encoding="utf-8").splitlines()))
    assert len({row["id"] for row in rows}) == len(rows) > 800
    assert {key for row in rows for key in row} == {*LABELS, "genre"}
    assert {stop.strip() for row in rows for *_, stop in row.get("inserts", ())} <= {"।", ""}
