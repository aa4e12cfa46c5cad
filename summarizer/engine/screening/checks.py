"""Input restrictions (Gupta and Lehal, section 2.3): what is refused, and what only earns a notice."""

from summarizer.engine.languages import Language
from summarizer.engine.languages.detection import languages_by_script
from summarizer.engine.messages import InputError, Message
from summarizer.engine.screening.characters import Census, CharacterCounts

MAX_CHARACTERS = 1_000_000
_FOREIGN_PERCENT = 10


def refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            "The text has %(length)s characters, and the limit is %(limit)s. Split it into parts.",
            length=f"{len(text):,}",
            limit=f"{MAX_CHARACTERS:,}",
        )


def refuse_if_unreadable(census: Census) -> None:
    if census.classes["space"] == census.total:
        raise InputError("The text is empty. Paste an article.")
    letters = census.letters
    if letters <= census.classes["punctuation"]:
        raise InputError(
            "The text has no more letters (%(letters)s) than punctuation marks (%(marks)s). Paste running text.",
            letters=letters,
            marks=census.classes["punctuation"],
        )
    unsupported = {script: count for script, count in census.scripts.items() if script not in languages_by_script()}
    if 2 * sum(unsupported.values()) > letters:
        script = max(unsupported, key=unsupported.__getitem__)
        if script == "Arabic":
            raise InputError(
                "The text is mostly in the Arabic script, as Shahmukhi Punjabi and Urdu are, and that script is not "
                "supported. Punjabi must be in Gurmukhi."
            )
        raise InputError("The text is mostly in the %(script)s script, which is not supported.", script=Message(script))


def check_mixture(counts: CharacterCounts, language: Language, strict: bool) -> list[Message]:
    """The paper refuses 10% English or other characters. Real news often has more, so only `strict` does."""
    english, other = (100 * count // counts.total for count in (counts.english, counts.other))
    if strict and english >= _FOREIGN_PERCENT:
        raise InputError(
            "English letters are %(share)s%% of the text, and the strict check refuses 10%%.", share=english
        )
    if strict and other >= _FOREIGN_PERCENT:
        raise InputError(
            "Other scripts and symbols are %(share)s%% of the text, and the strict check refuses 10%%.", share=other
        )
    notices = []
    if not counts.letters:
        script = Message(language.script)
        notices.append(Message("The text has no %(script)s letters. Check the language.", script=script))
    if english >= _FOREIGN_PERCENT:
        notices.append(Message("English letters are %(share)s%% of the text. They count as words.", share=english))
    if other >= _FOREIGN_PERCENT:
        notices.append(Message("Other scripts and symbols are %(share)s%% of the text.", share=other))
    return notices
