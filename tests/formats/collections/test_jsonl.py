"""JSONL and JSON."""

import json

import pytest

from summarizer.formats.collections import BadRow
from tests.formats.collections.makers import ONION, RAIN, SHORT, as_jsonl


def test_an_unknown_kind_of_reference_is_reported(read):
    [row] = read(as_jsonl({"text": ONION, "gold": "extract"}))
    assert row.gold is None
    assert "“extract” is not extractive" in row.notices[0]


def test_jsonl_of_each_shape(read):
    ours = {
        "id": "a",
        "lang": "pa",
        "title": None,
        "text": RAIN,
        "summaries": SHORT,
        "gold": "extractive",
        "sentences": 2,
    }
    xlsum = {"id": 7, "url": "x", "title": "कांदा", "summary": SHORT[1], "text": ONION}
    named = {"text": ONION + "\u2028", "references": [{"author": "Asha", "text": SHORT[1]}]}
    first, second, third, *bad = read(as_jsonl(ours, xlsum, named, [1], {"text": 5}) + b'\n\n{"text": "cut')
    assert (first.references, first.gold, first.sentences, first.language) == (tuple(SHORT), "extractive", 2, "pa")
    assert (second.id, second.title, second.references) == ("7", "कांदा", (SHORT[1],))
    assert (third.id, third.authors) == ("3", ("Asha",))
    assert [(type(row), row.number) for row in bad] == [(BadRow, 4), (BadRow, 5), (BadRow, 7)]
    assert read(json.dumps([ours], indent=1).encode()) == [first]
    assert read(json.dumps(ours, indent=1).replace("\n", " \r\n").encode()) == [first]


def test_prose_under_an_unknown_key_is_named_once_or_read_when_asked_for(read):
    data = as_jsonl(*[{"text": ONION, "summary": "भाव पडले.", "Ravi": SHORT[1], "desk": "Farm"}] * 2)
    assert [[notice.values for notice in row.notices] for row in read(data)] == [[{"name": "Ravi"}], []]
    assert [(row.authors, row.notices) for row in read(data, columns={"reference": "Ravi"})] == [(("", "Ravi"), ())] * 2


@pytest.mark.parametrize(
    "entry", [{"experts": SHORT}, {"writer_1": SHORT[1]}, {"meta": {"id": 7, "summary": SHORT[1]}}]
)
def test_prose_is_named_however_deep_it_lies(read, entry):
    [row] = read(as_jsonl({"text": ONION, "notes": SHORT[1], **entry}))
    assert [notice.values["name"] for notice in row.notices] == list(entry)


@pytest.mark.parametrize(
    ("entry", "authors", "left_out"),
    [
        ({"summaries": {"Asha": SHORT[1], "Ravi": SHORT[1]}}, ("Asha", "Ravi"), ()),
        ({"references": [{"name": "Asha", "text": SHORT[1]}, {"author": "Ravi", "text": None}]}, ("Asha",), ()),
        ({"gold": SHORT[1]}, ("",), ()),
        ({"summary": 0, "summary_asha": SHORT[1]}, ("asha",), ("summary",)),
        ({"summaries": [False, SHORT[1]]}, ("",), ("summaries",)),
    ],
)
def test_no_shape_of_summary_costs_the_article(read, entry, authors, left_out):
    [row] = read(as_jsonl({"text": ONION, **entry}))
    assert (row.references, row.authors, row.left_out) == ((SHORT[1],) * len(authors), authors, left_out)


def test_half_a_character_in_a_key_can_be_shown(read):
    [row] = read(json.dumps({"text": ONION, "desk\ud800": SHORT[1]}).encode())
    assert row.notices[0].values == {"name": "desk\ufffd"}
