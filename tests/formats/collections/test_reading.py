"""What holds for a collection of any format."""

import io
import json
import re
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError
from summarizer.formats import limits
from summarizer.formats.collections import Row, read_collection, rows
from tests.formats.collections.makers import BODY, ONION, RAIN, as_csv, as_jsonl, as_xlsx
from tests.formats.makers import zipped


def understated(workbook):
    """Some programs state every sheet's size as one cell."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped({name: re.sub(b'dimension ref="[^"]*"', b'dimension ref="A1"', xml) for name, xml in parts.items()})


def test_the_same_article_has_the_same_fingerprint_in_any_file(read):
    [row] = read(as_jsonl({"text": ONION}))
    assert [other.fingerprint == row.fingerprint for other in read(as_csv([["text", "ref"], *BODY]))] == [False, True]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.csv", "no articles"),
        (b"text,summary\n", "a.csv", "no articles"),
        (zipped({}), "a.zip", "no articles"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "old .xls"),
        (json.dumps([{"text": ONION}] * 2, indent=1)[:-9].encode(), "a.json", "cut short"),
        (b"// Wire\n" + json.dumps([{"text": ONION}], indent=1).encode(), "a.json", "mistake"),
        (b"%PDF-1.7", "a.csv", "not a collection"),
        (zipped({"[Content_Types].xml": ""}), "a.docx", "not a collection"),
        (zipped({"xl/workbook.xml": "<"}), "a.xlsx", "damaged"),
        (zipped({"a.txt": ONION})[:-30], "a.zip", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(read, data, name, cause):
    with pytest.raises(InputError, match=cause):
        read(data, name)


@pytest.mark.parametrize(
    "write",
    [
        lambda count: as_csv([["text"], *[[RAIN]] * count]),
        lambda count: as_xlsx([["text"], *[[RAIN]] * count]),
        lambda count: understated(as_xlsx([["text"], *[[RAIN]] * count])),
        lambda count: as_jsonl(*[{"text": RAIN}] * count),
        lambda count: zipped({f"{n}.txt": RAIN for n in range(count)}),
    ],
)
def test_limits_refuse_before_any_row_is_given(read, tmp_path, monkeypatch, write):
    monkeypatch.setattr(rows, "MAX_ROWS", 3)
    assert len(read(write(3))) == 3
    (path := tmp_path / "big").write_bytes(write(4))
    with pytest.raises(InputError, match="more than 3 rows"):
        read_collection(path)
    monkeypatch.setattr(limits, "MAX_COLLECTION_BYTES", 10)
    with pytest.raises(InputError, match="larger than"):
        read_collection(path)


PIECES = ["text", "summary", "id", ",", ";", "\t", '"', "\n", "\r", "\0", "{", "}", "[", "]", ":", "/", " ", "2", ONION]
jumbles = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(
    derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(jumbles.map(str.encode) | st.binary() | st.dictionaries(jumbles.map("a{}.txt".format), jumbles).map(zipped))
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_any_file_gives_rows_or_a_refusal(read, data):
    try:
        found = read(data)
    except InputError:
        return
    assert all(row.text if isinstance(row, Row) else row.cause for row in found)
