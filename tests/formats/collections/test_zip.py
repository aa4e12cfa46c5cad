"""A ZIP file or folder of documents."""

import io
import struct
import zipfile
import zlib

import pytest

from summarizer.engine import InputError
from summarizer.formats.collections import BadRow, read_collection, rows
from tests.formats.collections.makers import BODY, ONION, RAIN, SHORT, pairs
from tests.formats.makers import zipped


@pytest.mark.parametrize("summary", ["summaries/budget highlights.txt", "articles/budget highlights.summary.txt"])
def test_a_headline_that_ends_like_a_summary_is_an_article(read, summary):
    found = read(zipped({"articles/budget.txt": RAIN, "articles/budget highlights.txt": ONION, summary: SHORT[1]}))
    assert [(row.text, row.sources) for row in found] == [(RAIN, ()), (ONION, (summary,))]


def test_the_last_word_of_a_title_is_no_author(read):
    good, stray = read(zipped({"articles/budget.txt": RAIN, "summaries/budget cuts.txt": SHORT[0]}))
    assert (good.references, stray.id) == ((), "summaries/budget cuts.txt")


def test_names_that_winrar_keeps_in_an_extra_field_are_read(read):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for plain, name, text in (("____.txt", "ਮੀਂਹ.txt", RAIN), ("___.txt", "भाव.txt", ONION)):
            member, stated = zipfile.ZipInfo(plain), name.encode()
            member.extra = struct.pack("<HHBL", 0x7075, 5 + len(stated), 1, zlib.crc32(plain.encode())) + stated
            archive.writestr(member, text)
    assert {row.id: row.text for row in read(data.getvalue())} == {"ਮੀਂਹ.txt": RAIN, "भाव.txt": ONION}


@pytest.mark.parametrize("names", [("gold prices", "prices"), ("a b", "a-b"), ("...and then", "rain")])
def test_each_summary_goes_to_the_article_of_its_own_name(read, names):
    files = {
        f"{folder}/{name}.txt": text
        for name, texts in zip(names, BODY, strict=True)
        for folder, text in zip(("articles", "summaries"), texts, strict=True)
    }
    assert sorted(pairs(read(zipped(files)))) == sorted(BODY)


@pytest.mark.parametrize(
    ("article", "summary", "author"),
    [
        ("articles/{}.txt", "summaries/{}.txt", ""),
        ("my summaries/texts/{}.txt", "my summaries/Gold Summaries/{}.md", ""),
        ("{}.txt", "{}.summary.txt", ""),
        ("{}.txt", "{}.summary.asha.txt", "Asha"),
        ("article{}.txt", "summary{}.txt", ""),
        ("Documents/Document_{}.txt", "Summaries/Document_{}_Summary_2.txt", "Summary 2"),
        ("articles/{}.txt", "summaries/expert1/{}.txt", "Expert 1"),
        ("{}/article.txt", "{}/summary_asha.txt", "Asha"),
        ("articles/{}.txt", "summaries/asha/{}.txt", "Asha"),
        ("articles/{}.txt", "summaries_asha/{}.txt", "Asha"),
        ("articles/{}.txt", "summaries/{}_asha.txt", "Asha"),
        ("ਲੇਖ/{}.txt", "ਸਾਰ/{}.txt", ""),
        ("articles/{}.txt", "Expert 2/{}.txt", "Expert 2"),
        ("set/documents/{}.txt", "set/gold/{}.txt", ""),
    ],
)
def test_a_zip_or_folder_pairs_files_by_name(read, tmp_path, article, summary, author):
    files = {article.format(10): ONION, summary.format(10): SHORT[1], article.format(2): RAIN}
    files |= {summary.format(2): SHORT[0], "__MACOSX/._2.txt": "\0", ".DS_Store": "\0"}
    found = read(zipped(files))
    assert pairs(found) == BODY
    assert (found[0].id, found[0].authors) == (article.format(2), (author,))
    for name, text in files.items():
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert list(read_collection(tmp_path / "folder")) == found


def test_the_folder_of_a_single_article_pairs_too(read):
    [row] = read(zipped({"onion/article.txt": ONION, "onion/summary_asha.txt": SHORT[1]}))
    assert (row.references, row.authors) == ((SHORT[1],), ("Asha",))


def test_files_that_cannot_be_used_are_named(read):
    files = {"a.txt": ONION, "b.txt": RAIN, "b.summary.docx": "x", "c.summary.txt": SHORT[0], "photo.jpg": "x"}
    good, lone, *bad = read(zipped(files))
    assert (good.text, good.references, lone.text, lone.left_out) == (ONION, (), RAIN, ("b.summary.docx",))
    assert "“b.summary.docx” was left out" in lone.notices[0]
    assert [(type(row), row.id) for row in bad] == [(BadRow, name) for name in list(files)[3:]]


def test_too_many_files_are_refused_before_any_is_unpacked(read, monkeypatch):
    corrupt = zipped({f"{n}.txt": "Rain fell." for n in range(4)}, zipfile.ZIP_STORED).replace(b"Rain", b"Snow")
    with pytest.raises(InputError, match="damaged"):
        read(corrupt)
    monkeypatch.setattr(rows, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="more than 3 rows"):
        read(corrupt)
