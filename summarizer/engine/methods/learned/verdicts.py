"""What the reader's network says of a sentence: the columns of its output, each a logit."""

from typing import Final

# A sentence may need an earlier one, a second and further earlier one (often its speaker), and a later one.
KINDS_OF_NEED: Final = 3
NEAR, FAR, LATER = range(KINDS_OF_NEED)
# Of a pair: that the second meets each kind of need of the first, and that it states the same main fact.
SAME_FACT: Final = KINDS_OF_NEED
LINKS: Final = KINDS_OF_NEED + 1


class Verdict:
    JUNK: Final = 0
    WANTED: Final = 1  # it is in the editor's own extracts
    FACTS: Final = slice(2, 4)  # it is the statement of the main fact; of the second one, if there are two
    HAS_SECOND_FACT: Final = 4  # of its story
    NEEDS: Final = slice(5, 5 + KINDS_OF_NEED)
    MAIN: Final = 8  # it states either fact; only fitting reads this
    COUNT: Final = 9
