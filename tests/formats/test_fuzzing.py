"""Whatever arrives, the answer is a result or a one-line refusal, and sound copy in any wrapping is read whole.

INDSUM_FUZZ=100 makes the run 100 times as long.
"""

import os
import re
import textwrap
from contextlib import contextmanager
from unicodedata import normalize

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from summarizer.engine import InputError, analyze
from summarizer.formats import LEGACY_FONTS, read_document, read_text
from summarizer.formats.fonts.layouts import LAYOUTS
from tests.formats.makers import docx_of, drawn, paragraph, pdf_of, run
from tests.formats.stories import MARATHI, PUNJABI
from tests.formats.typist import GURMUKHI_FONTS, type_in
from tests.formats.word_pdf import noto, word_pdf


def fuzz(examples):
    examples *= int(os.environ.get("INDSUM_FUZZ", "1"))
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def mixtures(pieces, size=40):
    return st.lists(st.sampled_from(pieces) | st.text(st.characters(), max_size=3), max_size=size).map("".join)


def story_for(font):
    return PUNJABI if font in GURMUKHI_FONTS else MARATHI


WORDS = [f"{word} " for word in (PUNJABI[1] + " " + MARATHI[2] + " Dr. Rao said the U.S. won 3.5").split()]
MARKS = [*".।॥?!…\"'“”()[]*_#|-:\n\r\t\x00\xad\u200c\u200d\u2028\ud800\ufffdਿि्", "\n\n", "# ", "[1/2, 3:04] A: ", "==="]
KEYS = sorted({key for layout in LAYOUTS.values() for key in layout}) + [" "] * 30 + ["\n"] * 5
KEYED_WORDS = [f"{word} " for font in LEGACY_FONTS for word in type_in(font, story_for(font)[0]).split()] + ["\n"] * 9
HTML_TAGS = "html head title body p div h1 h2 br table tr td ul li pre code a nav article script del blockquote"
TAGS = [f"<{slash}{tag}>" for tag in HTML_TAGS.split() for slash in ("", "/")] + [
    "&zwj;",
    "&#0;",
    "&#1;",
    "&#xFFFF;",
    "<!--",
]
WORD_TAGS = "p r t tbl tr tc ins del moveFrom pPr rPr trPr br vanish txbxContent rFonts"
WORD_XML = st.recursive(
    st.sampled_from([run("ipMf ", "AnmolLipi"), run("ljdkj", "Kruti Dev"), paragraph(run("ਪਿੰਡ")), "", "a"]),
    lambda inner: st.builds(
        lambda tag, children: f"<w:{tag}>{''.join(children)}</w:{tag}>",
        st.sampled_from(WORD_TAGS.split()),
        st.lists(inner, max_size=4),
    ),
)
PLACES = st.sampled_from([0, 50, 62, 300, -5, 700, 688, 10**30])
DRAWINGS = st.builds(
    drawn,
    st.sampled_from(["Rain fell on the long-", " ", "7", "", "ivc hY["]),
    PLACES,
    PLACES,
    st.sampled_from([0, 0.1, 10, 18, -10]),
    st.none() | st.sampled_from(["ਿ", " ", "\0", "\n", "ਪਿੰਡ।"]),
) | st.sampled_from(["EMC ", "/A BMC ", "0 0 0 0 0 0 cm ", "0 1 -1 0 0 0 cm ", "Q ", "( ", "/X Do "])
EDITS = st.lists(st.tuples(st.integers(0, 5000), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=4)


@contextmanager
def result_or_refusal():
    try:
        yield
    except InputError as refusal:
        message = str(refusal)
    else:
        return
    assert len(message.splitlines()) == 1


def check(copy):
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", copy.text + "".join(copy.notices))
    assert copy.notices or not (copy.damaged or copy.font)
    assert all(len(notice.splitlines()) == 1 for notice in copy.notices)
    check_splitting(copy.text)


def check_splitting(text):
    document = analyze(text)
    end = 0
    for sentence in document.sentences:
        assert end <= sentence.start < sentence.end
        assert document.text[sentence.start : sentence.end] == sentence.text
        end = sentence.end


def edited(data, edits):
    for position, length, replacement in edits:
        position %= len(data)
        data = data[:position] + replacement + data[position + length :]
    return data


@fuzz(100)
@given(mixtures(WORDS + MARKS))
def test_splitter(text):
    with result_or_refusal():
        check_splitting(text)


@fuzz(100)
@given(mixtures(WORDS + MARKS + KEYED_WORDS))
def test_pasted_text(text):
    with result_or_refusal():
        check(read_text(text))


@fuzz(100)
@given(mixtures(KEYS + KEYED_WORDS), st.sampled_from([None, *LEGACY_FONTS]))
def test_font_converters(keys, font):
    with result_or_refusal():
        check(read_text(keys, font))


@fuzz(50)
@given(st.sampled_from(["utf-8", "utf-16", "utf-16-be"]), EDITS, st.sampled_from(["a.txt", "a.html", "", "\0"]))
def test_text_files(encoding, edits, name):
    with result_or_refusal():
        check(read_document(name, edited(PUNJABI[1].encode(encoding), edits)))


@fuzz(50)
@given(mixtures(TAGS + WORDS))
def test_web_pages(source):
    with result_or_refusal():
        check(read_document("a.html", source.encode(errors="replace")))


@fuzz(50)
@given(WORD_XML, st.just([]) | EDITS)
def test_word_files(body, edits):
    with result_or_refusal():
        check(read_document("a.docx", edited(docx_of(body), edits)))


@fuzz(5)
@given(st.lists(st.lists(DRAWINGS, max_size=12).map("".join), min_size=1, max_size=3), st.just([]) | EDITS)
def test_pdf_files(pages, edits):
    with result_or_refusal():
        check(read_document("a.pdf", edited(pdf_of(*pages), edits)))


def sentences_of(story):
    """Some of its sentences, in any order."""
    sentences = re.split("(?<=[.।]) ", " ".join(story[1:]).replace("र्\u200d", "ऱ्"))
    return st.lists(st.sampled_from(sentences), min_size=2, max_size=6, unique=True)


SOUND = sentences_of(PUNJABI) | sentences_of(MARATHI)


def is_read_whole(copy, sentences):
    return not copy.damaged and copy.text.split() == " ".join(sentences).split() and bool(analyze(copy.text).sentences)


@fuzz(50)
@given(SOUND, st.sampled_from([" ", "\n", "\r\n\r\n", "\xa0", "\u200b ", "\x00\t"]), st.data())
def test_sound_text_must_be_read(sentences, between, data):
    text = between.join(sentences)
    assert is_read_whole(read_text(text), sentences)
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
    assert is_read_whole(read_document("a.txt", text.replace("\x00", "").encode(encoding)), sentences)


@fuzz(50)
@given(st.sampled_from(LEGACY_FONTS), st.booleans(), st.sampled_from([" ", "\n"]), st.data())
def test_sound_keys_must_be_read(font, is_chosen, between, data):
    sentences = data.draw(sentences_of(story_for(font)))
    assert is_read_whole(read_text(type_in(font, between.join(sentences)), font if is_chosen else None), sentences)


@fuzz(30)
@given(SOUND, st.integers(1, 30), st.sampled_from(["", "<w:b/>", "<w:i/>"]))
def test_a_sound_word_file_must_be_read_however_its_runs_are_cut(sentences, length, style):
    body = "".join(
        paragraph(*(run(text[start : start + length], properties=style) for start in range(0, len(text), length)))
        for text in sentences
    )
    assert is_read_whole(read_document("a.docx", docx_of(body)), sentences)


@fuzz(30)
@given(SOUND, st.sampled_from(["{}", "<b>{}</b>", "<span class=x>{}</span>", "{}<!-- -->"]))
def test_a_sound_page_must_be_read(sentences, markup):
    body = "".join(f"<p>{markup.format(text)}</p>" for text in sentences)
    assert is_read_whole(read_document("a.html", f"<nav>Home</nav><article>{body}</article>".encode()), sentences)


@fuzz(6)
@given(SOUND, st.integers(30, 70), st.booleans())
def test_a_sound_pdf_must_be_read(sentences, width, is_from_word):
    lines = textwrap.wrap(" ".join(sentences), width)
    if is_from_word:
        data = word_pdf(noto("Gurmukhi" if "।" in sentences[0] else "Devanagari"), lines)
    else:
        data = pdf_of("".join(drawn("x" * 40, y=700 - 12 * row, actual=line) for row, line in enumerate(lines)))
    copy = read_document("a.pdf", data)
    assert not copy.damaged
    assert normalize("NFC", copy.text).split() == normalize("NFC", " ".join(sentences)).split()
