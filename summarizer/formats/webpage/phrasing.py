"""What the engine's word lists make of a line, before the page's language is known."""

import re

from summarizer.engine.document import Role
from summarizer.engine.languages import LATIN_WORDS, Language, get_language
from summarizer.engine.languages.detection import languages_by_script, script_of
from summarizer.engine.segmenting.datelines import dateline_length
from summarizer.engine.segmenting.furniture import furniture_role, is_promo
from summarizer.engine.words.phrases import keys_of, phrases
from summarizer.formats.fonts import INDIC_LETTER

_OPENING = 100  # characters
_LABEL = re.compile(r"(.{1,30}?) ?[:ः–—-]+ ")


def calls_to_read(text: str) -> bool:
    """Such as "Also read: …" or "Click for the video"."""
    return any(furniture_role(text, language, False) == Role.ALSO_READ for language in _languages_of(text))


def has_appeal(text: str) -> bool:
    """Whether it opens or closes with a phrase such as "Follow us" or "Click here"."""
    return any(is_promo(text, keys_of(text, language), language) for language in _languages_of(text))


def is_note(text: str) -> bool:
    """Whether it opens with a label such as "Note:" or "Disclaimer:"."""
    label = _LABEL.match(text)
    return label is not None and any(
        phrases(language, "note_labels").match(keys_of(label[1], language)) for language in _languages_of(text)
    )


def has_dateline(text: str) -> bool:
    return any(dateline_length(text, language) for language in _languages_of(text))


def _languages_of(text: str) -> list[Language]:
    """Those of its first Indian script. Each of them knows the English phrases too."""
    for letter in INDIC_LETTER.findall(text, 0, _OPENING):
        if found := languages_by_script().get(script_of(letter)):
            return list(found.values())
    return [get_language(LATIN_WORDS)]
