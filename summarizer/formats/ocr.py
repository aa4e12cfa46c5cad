"""Text from pictures, by the Tesseract program where it is installed. What it reads must always be corrected."""

import os
import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from summarizer import turns
from summarizer.engine.languages import LATIN
from summarizer.engine.languages.detection import languages_by_script, main_script
from summarizer.engine.messages import InputError, Message, listed
from summarizer.engine.screening.characters import Census
from summarizer.formats import limits
from summarizer.formats.refusals import damaged_file

NOTICE = Message("The text was read from a picture by OCR, which makes mistakes. Check every name and number.")
_PICTURE_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "WEBP")
_WINDOWS_FOLDER = r"C:\Program Files\Tesseract-OCR"  # its installer leaves PATH alone
_SURE = 65  # Tesseract's confidence, of 100. Clean print scores about 90, and the wrong script or angle under 50.
_PROBE_WORDS = 3


class _Reading(NamedTuple):
    text: str
    confidence: float


def is_installed() -> bool:
    return bool(_program())


def advice(for_correction: bool) -> Message:
    """What to do about text that only OCR could read."""
    if not is_installed():
        return Message(
            "To read it by OCR, install Tesseract with its data for your language: on Debian or Ubuntu, "
            "“apt install tesseract-ocr-pan tesseract-ocr-mar”; for others, see tesseract-ocr.github.io."
        )
    if for_correction:
        return Message(
            "It is a scan or picture in which OCR could read no text. Ask for a sharper copy, or the Word file."
        )
    return Message("Add it on IndSum’s first page, which reads it by OCR and shows the text for correction.")


def pictures_in(data: bytes) -> Iterator[Image.Image]:
    """The pages of a picture file, upright. Tesseract is never given the file, as it takes some for lists of paths."""
    try:
        file = Image.open(BytesIO(data), formats=_PICTURE_FORMATS)
        for page in ImageSequence.Iterator(file) if file.format == "TIFF" else [file]:
            if page.width * page.height > limits.MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(page).convert("RGBA")
            picture = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L")
            picture.thumbnail((limits.MAX_OCR_SIDE, limits.MAX_OCR_SIDE))
            yield picture
    except Image.DecompressionBombError as error:
        raise InputError("The picture is too large to read. Crop it to the article.") from error
    except UnidentifiedImageError as error:
        raise InputError("The picture cannot be opened. Save it as JPEG or PNG.") from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise damaged_file() from error


class Reader:
    """Reads the pages of one document, within one limit of time, and in the script that it finds on the first."""

    def __init__(self) -> None:
        self._deadline = time.monotonic() + limits.MAX_OCR_SECONDS
        self._pages = 0
        installed = self._run("--list-langs").split()
        self._models = {
            script: models
            for script, languages in languages_by_script().items()
            if (
                models := [
                    name for language in languages.values() if (name := language.settings.get("ocr")) in installed
                ]
            )
        }
        self._languages: str | None = None

    def read(self, picture: Image.Image) -> str:
        """Empty where it holds no text that can be read with confidence."""
        self._pages += 1
        refuse_if_too_many(self._pages)
        if self._languages and (reading := self._read(picture, self._languages)).confidence >= _SURE:
            return reading.text
        for angle in (0, 90, 270, 180) if self._models else ():
            turned = picture.rotate(angle, expand=True)
            if (languages := self._probe(turned)) and (reading := self._read(turned, languages)).confidence >= _SURE:
                self._languages = languages
                return reading.text
        return ""

    def _probe(self, picture: Image.Image) -> str | None:
        """Every script at once is slow, so a band of the page with much ink in it decides which one it is."""
        height = min(picture.height, max(picture.height // 5, 400))
        bands = [picture.crop((0, top, picture.width, top + height)) for top in range(0, picture.height, height)]
        band = max(bands[: picture.height // height], key=lambda band: len(_as_file(band, "PNG")))
        reading = self._read(band, "+".join(models[0] for models in self._models.values()))
        if reading.confidence < _SURE - 15 or len(reading.text.split()) < _PROBE_WORDS:
            return None
        script = main_script(Census(reading.text).scripts)
        return "+".join(dict.fromkeys(self._models.get(script, []) + self._models.get(LATIN, [])))

    def _read(self, picture: Image.Image, languages: str) -> _Reading:
        table = self._run("stdin", "stdout", "-l", languages, "-c", "tessedit_create_tsv=1", given=_as_file(picture))
        paragraphs, weight, letters = defaultdict(list), 0.0, 0
        for row in table.splitlines()[1:]:
            _, _, block, paragraph, *_, confidence, word = row.split("\t")
            if word.strip():
                paragraphs[block, paragraph].append(word)
                weight, letters = weight + float(confidence) * len(word), letters + len(word)
        return _Reading("\n\n".join(map(" ".join, paragraphs.values())), weight / (letters or 1))

    def _run(self, *arguments: str, given: bytes = b"") -> str:
        try:
            return turns.run(
                [_program() or "tesseract", *arguments],
                given,
                self._deadline - time.monotonic(),
                env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # its threads slow it down on a busy server
            ).decode(errors="replace")
        except subprocess.TimeoutExpired as error:
            raise InputError("OCR took too long. Split the document, or crop the picture to the article.") from error
        except (subprocess.CalledProcessError, OSError) as error:
            raise InputError("Tesseract failed to read it. Check that “tesseract --list-langs” works.") from error

    def nothing_read(self) -> InputError:
        missing = [
            Message(language.name)
            for script, languages in languages_by_script().items()
            for language in languages.values()
            if script not in self._models
        ]
        if not missing:
            return InputError("%(advice)s", advice=advice(for_correction=True))
        return InputError(
            "%(advice)s If it is in %(languages)s, install Tesseract’s data for that language.",
            advice=advice(for_correction=True),
            languages=listed(missing),
        )


def unread_pages(numbers: list[int]) -> list[Message]:
    return [Message("Scanned pages could not be read: %(pages)s.", pages=", ".join(map(str, numbers[:20])))] * bool(
        numbers
    )


def is_within_limit(pages: int) -> bool:
    return pages <= limits.MAX_OCR_PAGES


def refuse_if_too_many(pages: int) -> None:
    if not is_within_limit(pages):
        raise InputError("More than %(limit)s pages need OCR. Split the document.", limit=limits.MAX_OCR_PAGES)


def _program() -> str | None:
    return shutil.which("tesseract") or shutil.which("tesseract", path=_WINDOWS_FOLDER)


def _as_file(picture: Image.Image, kind: str = "PPM") -> bytes:
    picture.save(file := BytesIO(), kind)
    return file.getvalue()
