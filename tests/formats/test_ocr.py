from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from summarizer.engine import InputError
from summarizer.formats import File, limits, ocr, read_article, read_document
from tests.formats.makers import drawn, pdf_of
from tests.formats.programs import tesseract
from tests.formats.stories import MARATHI, PUNJABI
from tests.formats.word_pdf import photograph, saved


def share_read(paragraph, copy):
    return len(set(paragraph.split()) & set(copy.text.split())) / len(set(paragraph.split()))


@pytest.fixture
def installed():
    tesseract("pan", "mar", "eng")


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("script", "paragraph", "kind", "angle"),
    [("Gurmukhi", PUNJABI[2], "JPEG", 0), ("Devanagari", MARATHI[3], "PDF", 0), ("Devanagari", MARATHI[3], "PNG", 90)],
    ids=["photograph", "scan", "on its side"],
)
def test_a_picture_is_read_for_correction(script, paragraph, kind, angle):
    picture = photograph(script, paragraph).rotate(angle, expand=True)
    copy = read_document("story", saved(picture, kind, resolution=216))
    assert (copy.damaged, copy.notices[0]) == (True, ocr.NOTICE)
    assert share_read(paragraph, copy) > 0.85


@pytest.mark.usefixtures("installed")
def test_a_scanned_page_takes_its_place_among_the_others():
    document = pypdfium2.PdfDocument(pdf_of(drawn("The order of the council is given in full on the next page.")))
    document.import_pages(pypdfium2.PdfDocument(saved(photograph("Devanagari", MARATHI[3]), "PDF", resolution=216)))
    document.save(file := BytesIO())
    copy = read_document("story.pdf", file.getvalue())
    assert copy.text.startswith("The order of the council is given in full on the next page.\n\nबांधकामासाठी")
    assert copy.damaged
    unseen = read_article(file=File("story.pdf", BytesIO(file.getvalue())))
    assert unseen.notices[0] == "Scanned pages could not be read: 2."


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize("kind", ["PNG", "PDF"])
def test_a_program_is_never_given_text_that_nobody_has_corrected(kind):
    with pytest.raises(InputError, match="first page, which reads it by OCR"):
        read_article(file=File("story", BytesIO(saved(photograph("Gurmukhi", PUNJABI[2]), kind))))


@pytest.mark.parametrize("kind", ["PNG", "PDF"])
def test_without_tesseract_the_refusal_says_how_to_get_it(kind, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="apt install tesseract-ocr-pan"):
        read_document("story", saved(Image.new("L", (50, 50)), kind))


@pytest.mark.usefixtures("installed")
def test_pictures_that_cannot_be_read(monkeypatch):
    blank = saved(Image.new("L", (200, 200), "white"), "PNG")
    with pytest.raises(InputError, match="could read no text"):
        read_document("a.png", blank)
    with pytest.raises(InputError, match="damaged"):
        read_document("a.png", blank[:60])
    monkeypatch.setattr(limits, "MAX_PICTURE_PIXELS", 100)
    with pytest.raises(InputError, match="too large"):
        read_document("a.png", blank)
