import pytest

from summarizer.engine import Role
from summarizer.formats import Copy
from summarizer.formats.roles import carry_roles, with_roles

CAPTION, STORY, END = "Farmers stand in a flooded field.", "The canal broke on Monday night.", "Repairs begin today."
BLOCKS = [(CAPTION, Role.CAPTION), (STORY, None), (END, None)]
TEXT = f"{CAPTION}\n\n{STORY}\n\n{END}"


def marked(text, roles):
    return [text[start:end] for (start, end), _ in roles]


@pytest.mark.parametrize(
    ("edited", "captions"),
    [
        (f"A new first line\n\n{TEXT}", [CAPTION]),
        (f"{STORY}\n\n{END}\n\n{CAPTION}", [CAPTION]),
        (TEXT.replace("flooded", "drowned"), ["Farmers stand in a drowned field."]),
        (f"{STORY}\n\n{END}", []),
        (TEXT.replace(CAPTION, "Three villages lost their wheat."), []),
        (f"{CAPTION} {STORY} {END}", []),
        (f"{TEXT}\n\n{CAPTION}", [CAPTION]),
    ],
    ids=["pushed down", "moved", "corrected", "deleted", "replaced", "run into the story", "repeated in the story"],
)
def test_a_role_follows_its_words(edited, captions):
    roles = with_roles(Copy(TEXT, TEXT), BLOCKS).roles
    assert marked(edited, carry_roles(TEXT, roles, edited)) == captions


def test_cleaning_may_take_a_line_away():
    copy = with_roles(Copy(TEXT, TEXT), [("===", None), *BLOCKS])
    assert marked(TEXT, copy.roles) == [CAPTION]
