"""What several references say together: the gold summary (Gupta and Lehal, section 4), and how far they agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from summarizer.engine.document import Document, Role, Sentence
from summarizer.engine.evaluation.comparison import Scorer, combine, measure
from summarizer.engine.evaluation.measures import Values
from summarizer.engine.evaluation.references import Reference, chosen_sentences
from summarizer.engine.selection import Length, sentences_in

PAPER_RATIOS = (0.1, 0.3, 0.5)


@dataclass(frozen=True, slots=True)
class Gold:
    sentences: tuple[Sentence, ...]  # in the article's order
    votes: tuple[int, ...]  # for each of them
    voters: int

    @property
    def reference(self) -> Reference:
        return Reference.of_sentences(self.sentences)


@dataclass(frozen=True, slots=True)
class Agreement:
    mean: Values  # over every pair of people
    kappa: float | None  # Fleiss's, over the extractive references: 0 is chance, and 1 is the same choice


def gold_summary(document: Document, references: Sequence[Reference], ratio: float) -> Gold | None:
    """The most chosen sentences, up to the length of an extract at this ratio. None without an extractive reference.

    A sentence that nobody chose is never added. Ties go to the one in the shortest reference, then to the earlier.
    """
    length = Length("ratio", ratio)
    choices = sorted(_choices(document, references), key=len, reverse=True)
    if not choices:
        return None
    votes = Counter(index for chosen in choices for index in chosen)
    shortest = {index: len(chosen) for chosen in choices for index in chosen}
    ranked = [document.sentences[n] for n in sorted(votes, key=lambda n: (-votes[n], shortest[n], n))]
    room = max(1, sentences_in(length.amount, document))
    # As in an extract, headlines come on top of the ratio.
    gold = [sentence for sentence in ranked if sentence.role != Role.HEADLINE][:room]
    gold += [s for s in ranked if s.role == Role.HEADLINE and 2 * votes[s.index] >= len(choices)]
    gold = sorted(gold or ranked[:1], key=lambda sentence: sentence.index)
    return Gold(tuple(gold), tuple(votes[sentence.index] for sentence in gold), len(choices))


def agreement(document: Document, references: Sequence[Reference], stemmed: bool = False) -> Agreement | None:
    """Each person scored against each other one. None with fewer than two references."""
    if len(references) < 2:
        return None
    sides = Scorer(document, references, stemmed).sides
    # Precision, recall and ROUGE-Lsum depend on who is taken as the reference, so both ways are averaged.
    pairs = [measure(first, second) for first, second in permutations(sides, 2)]
    return Agreement(combine(pairs).mean, _kappa(document, _choices(document, references)))


def _choices(document: Document, references: Sequence[Reference]) -> list[frozenset[int]]:
    return [chosen for reference in references if (chosen := chosen_sentences(document, reference.spans))]


def _kappa(document: Document, choices: Sequence[frozenset[int]]) -> float | None:
    people, sentences = len(choices), int((~document.has_role(Role.DUPLICATE)).sum())
    votes = Counter(index for chosen in choices for index in chosen)
    if people < 2 or votes.total() >= people * sentences:
        return None
    share = votes.total() / (people * sentences)
    disagreement = sum(count * (people - count) for count in votes.values()) / (sentences * people * (people - 1))
    return 1 - disagreement / (share * (1 - share))
