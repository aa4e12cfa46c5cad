"""A method's view of a document's sentences, from which extracts of any length are taken."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Document, Role, Sentence
from summarizer.engine.lengths import Pins
from summarizer.engine.messages import Message
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.choosing import Chooser
from summarizer.engine.words import Integers
from summarizer.engine.words.tokens import find_words


class Reason(NamedTuple):
    label: Message
    contribution: float


@dataclass(frozen=True, slots=True)
class RankedSentence:
    sentence: Sentence
    rank: int  # from 1: headlines, then prose by score, then furniture, then duplicates
    score: float
    reasons: tuple[Reason, ...]  # largest first


class Ranking:
    def __init__(self, document: Document, ranker: Ranker | None = None, focus: str = "") -> None:
        self.document = document
        self.ranker = ranker or Ranker()
        self.chooser = _chooser(document, self.ranker)
        if (matches := _focus_matches(document, focus)) is not None:
            self.chooser = self.chooser.steered(np.sqrt(matches))

    @cached_property
    def order(self) -> list[Sentence]:
        """Every sentence, by rank."""
        sentences = self.document.sentences
        prose = [sentences[index] for step in self.chooser.steps(Pins()) for index in step.sentences]
        taken = {sentence.index for sentence in prose}  # a merged brief never takes what it has told already
        others = self.best_first([sentence for sentence in sentences if sentence.index not in taken])
        return sorted(prose + others, key=lambda sentence: _TIERS.get(sentence.role, 2))

    def best_first(self, furniture: list[Sentence]) -> list[Sentence]:
        return sorted(furniture, key=lambda sentence: -self.chooser.of_furniture(sentence.index))

    @cached_property
    def explained(self) -> tuple[RankedSentence, ...]:
        """Every sentence, in the article's order, with its rank and what each feature contributed."""
        contributions = {label: values.tolist() for label, values in self.chooser.explain().items()}
        ranks = {sentence.index: rank for rank, sentence in enumerate(self.order, 1)}

        def reasons(n: int) -> tuple[Reason, ...]:
            found = (Reason(label, values[n]) for label, values in contributions.items() if values[n])
            return tuple(sorted(found, key=lambda reason: -abs(reason.contribution)))

        return tuple(
            RankedSentence(sentence, ranks[n], float(self.chooser.totals[n]), reasons(n))
            for n, sentence in enumerate(self.document.sentences)
        )


_TIERS = {Role.HEADLINE: 0, Role.NEXT_LINE: 1, Role.BODY: 1, Role.DUPLICATE: 3}


def _chooser(document: Document, ranker: Ranker) -> Chooser:
    if not document.reports:
        return ranker.choose(document)
    from summarizer.engine.merging.choosing import MergedChooser  # its checks need a Ranking in their turn

    return MergedChooser.of(document, ranker)


def _focus_matches(document: Document, focus: str) -> Integers | None:
    """How many of the editor's focus words each sentence holds. None if the text has none of them."""
    words = document.words
    stems = {words.language.word(word).stem for word in find_words(focus)}
    wanted = [words.stem_numbers[stem] for stem in stems if stem in words.stem_numbers]
    if not wanted:
        return None
    hits = np.isin(words.stem_ids, wanted) & words.is_content
    pairs = np.unique(words.sentence_ids[hits] * len(words.stem_numbers) + words.stem_ids[hits])
    return np.bincount(pairs // len(words.stem_numbers), minlength=len(document.sentences))
