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
    room: int  # the sentences that its length allows, headlines aside

    @property
    def size(self) -> int:
        return sum(sentence.role != Role.HEADLINE for sentence in self.sentences)

    @property
    def reference(self) -> Reference:
        return Reference.of_sentences(self.sentences)


@dataclass(frozen=True, slots=True)
class Agreement:
    mean: Values  # over every pair of people
    kappa: float | None  # Fleiss's, over the extractive references: 0 is chance, and 1 is the same choice


def gold_summary(document: Document, references: Sequence[Reference], ratio: float) -> Gold | None:
    """What more than half of the extractive references chose, up to the length of an extract at this ratio.

    None if no sentence has a majority. Ties go to the sentence in the shortest reference, then to the earlier.
    """
    length = Length("ratio", ratio)
    choices = sorted(_choices(document, references), key=len, reverse=True)
    votes = Counter(index for chosen in choices for index in chosen)
    shortest = {index: len(chosen) for chosen in choices for index in chosen}
    majority = [index for index, count in votes.items() if 2 * count > len(choices)]
    if not majority:
        return None
    ranked = [document.sentences[n] for n in sorted(majority, key=lambda n: (-votes[n], shortest[n], n))]
    room = max(1, sentences_in(length.amount, document))
    # As in an extract, headlines come on top of the ratio.
    gold = [sentence for sentence in ranked if sentence.role != Role.HEADLINE][:room]
    gold += [sentence for sentence in ranked if sentence.role == Role.HEADLINE]
    gold.sort(key=lambda sentence: sentence.index)
    return Gold(tuple(gold), tuple(votes[sentence.index] for sentence in gold), len(choices), room)


def agreement(
    document: Document, references: Sequence[Reference], stemmed: bool = False, in_order: bool = True
) -> Agreement | None:
    """Each person scored against each other one. None with fewer than two references."""
    if len(references) < 2:
        return None
    sides = Scorer(document, references, stemmed, in_order).sides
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
