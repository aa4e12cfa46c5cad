import subprocess
import textwrap
import unicodedata
from io import BytesIO

import pytest

from summarizer.engine import InputError
from summarizer.formats import File, read_article, read_document
from summarizer.formats.drawn_order import LEFT, REPH, in_spoken_order
from summarizer.formats.pdf.extraction.glyphs import _spelled, letters_of_glyphs
from tests.formats.programs import program, tesseract
from tests.formats.stories import MARATHI, PUNJABI
from tests.formats.word_pdf import noto, shaped, word_pdf

# "The minister announced the new plan", or near it, with the signs that each script draws out of order.
SENTENCES = {
    "Gurmukhi": "ਪ੍ਰਿੰਸੀਪਲ ਨੇ ਕਿਹਾ ਕਿ ਉਨ੍ਹਾਂ ਦੀ ਸਥਿਤੀ ਵਿੱਚ ਇੱਕ ਸੁਧਾਰ ਆਇਆ ਹੈ।",
    "Devanagari": "सर्व जिल्ह्यांतील कर्मचाऱ्यांनी राष्ट्रीय प्रशिक्षण कार्यक्रमाची स्थिती सांगितली.",
    "Bengali": "মন্ত্রী কোনো নতুন কর্মসূচি ঘোষণা করেননি।",
    "Gujarati": "મંત્રીએ સર્વે પછી નવી સ્થિતિ વિશે વાત કરી.",
    "Tamil": "அமைச்சர் புதிய கொள்கையை நேற்று வெளியிட்டார்.",
    "Telugu": "మంత్రి కొత్త పథకాన్ని ప్రకటించారు.",
    "Kannada": "ಸರ್ಕಾರ ಹೊಸ ಯೋಜನೆಯನ್ನು ಪ್ರಕಟಿಸಿದೆ.",
}
STORIES = {"Gurmukhi": PUNJABI, "Devanagari": MARATHI}


def words(text):
    return unicodedata.normalize("NFC", text.replace("र्\u200d", "ऱ्")).split()


def lines_of(story):
    return textwrap.wrap(" ".join(story[1:3]).replace("400 ", "").replace("18 ", ""), 70)


@pytest.mark.parametrize("script", SENTENCES)
def test_the_font_undoes_a_wrong_letter_table(script):
    # The font's other letters stand on a line of their own, as they would be scattered over a longer text.
    letters = map(chr, range(start := ord(SENTENCES[script][0]) // 128 * 128, start + 128))
    alphabet = [letter for letter in letters if unicodedata.category(letter) == "Lo" and ord(letter) % 128 < 0x3A]
    data = word_pdf(noto(script), [SENTENCES[script], " ".join(alphabet[::2][:25])])
    copy = read_document("note.pdf", data)
    assert words(copy.text)[: len(words(SENTENCES[script]))] == words(SENTENCES[script])
    assert not copy.damaged


@pytest.mark.parametrize("script", STORIES)
def test_a_story_from_word_needs_no_correction(script):
    lines = lines_of(STORIES[script])
    copy = read_document("note.pdf", word_pdf(noto(script, "Serif"), lines))
    assert (words(copy.text), copy.notices) == (words(" ".join(lines)), ())


@pytest.mark.parametrize("style", ["Sans", "Serif"])
def test_signs_that_are_fused_with_the_short_i_or_drawn_on_no_letter(style):
    lines = [*lines_of(MARATHI), "पाठिंबा किंवा चर्चित पार्किंग अॅप अ\u200dॅड"]  # support, or, famous, parking, app, ad
    copy = read_document("note.pdf", word_pdf(noto("Devanagari", style), lines))
    assert (words(copy.text)[-6:], copy.notices) == (words(lines[-1].replace("\u200d", "")), ())


def test_a_font_that_is_embedded_whole_gives_no_marks_of_chanting():
    letters = letters_of_glyphs(noto("Kannada").read_bytes())
    (row,) = shaped(noto("Kannada"), ["ಉಪ್ಪು ಸ್ಥೈರ್ಯ"])  # salt, firmness
    assert in_spoken_order("".join(letters[glyph] for glyph, _ in row)) == "ಉಪ್ಪು ಸ್ಥೈರ್ಯ"


def test_a_shape_that_is_made_from_a_blank_is_not_guessed():
    with pytest.raises(InputError, match="Letters are missing"):
        read_article(file=File("note.pdf", BytesIO(word_pdf(noto("Devanagari"), [*lines_of(MARATHI), "ट्रूडो"]))))


@pytest.mark.parametrize("script", STORIES)
def test_where_the_font_cannot_help_the_text_is_refused_or_read_by_ocr(script, tmp_path):
    tesseract("pan", "mar")
    lines = lines_of(STORIES[script])
    (path := tmp_path / "note.pdf").write_bytes(word_pdf(noto(script), lines, without=["GSUB"]))
    with path.open("rb") as stream, pytest.raises(InputError, match="Correct"):
        read_article(file=File("note.pdf", stream))
    copy = read_document("note.pdf", path.read_bytes())
    assert copy.damaged
    assert "OCR" in copy.notices[0]
    assert len(set(words(copy.text)) & set(words(" ".join(lines)))) > 0.8 * len(set(words(" ".join(lines))))


def test_a_pdf_that_lost_its_letters_in_saving_again_is_refused(tmp_path):
    (tmp_path / "note.pdf").write_bytes(word_pdf(noto("Devanagari"), lines_of(MARATHI)))
    subprocess.run([program("pdftocairo"), "-pdf", "note.pdf", "again.pdf"], cwd=tmp_path, check=True)
    with (tmp_path / "again.pdf").open("rb") as stream, pytest.raises(InputError, match="Correct"):
        read_article(file=File("again.pdf", stream))


@pytest.mark.parametrize(("glyphs", "spelled"), [("तर्", "त्र"), ("स्तर्", "स्त्र"), ("स्त्", "स्त्")])
def test_a_letter_below_in_a_font_of_the_older_standard(glyphs, spelled):
    assert _spelled(glyphs, frozenset({"vatu"})) == spelled


@pytest.mark.parametrize(
    ("drawn", "spoken"),
    [
        (f"{LEFT}िस्थती", "स्थिती"),  # state
        (f"आ{LEFT}िथ{REPH}क", "आर्थिक"),  # economic
        (f"सवां{REPH}ना", "सर्वांना"),  # to all
        (f"{LEFT}ि{REPH}ंथ", "र्थिं"),
        (f"{LEFT}েকান", "কোন"),  # which
        ("తి్ర", "త్రి"),
        (f"{LEFT}ि {REPH}", "ि \ufffd"),
    ],
)
def test_spoken_order(drawn, spoken):
    assert in_spoken_order(drawn) == spoken
