"""One order of a document's sentences, from which extracts of any length are taken."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Document, Role, Sentence
from summarizer.engine.messages import Message
from summarizer.engine.methods import Ranker
from summarizer.engine.methods.scores import Scores
from summarizer.engine.words import Floats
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
        scores = self.ranker.score(document)
        self.scores = _steer(scores, document, focus) if focus else scores
        best_first = [document.sentences[n] for n in (-self.scores.totals).argsort(kind="stable").tolist()]
        self.order = sorted(best_first, key=lambda sentence: _TIERS.get(sentence.role, 2))

    @cached_property
    def explained(self) -> tuple[RankedSentence, ...]:
        """Every sentence, in the article's order, with its rank and what each feature contributed."""
        contributions = {label: values.tolist() for label, values in self.scores.explain().items()}
        ranks = {sentence.index: rank for rank, sentence in enumerate(self.order, 1)}

        def reasons(n: int) -> tuple[Reason, ...]:
            found = (Reason(label, values[n]) for label, values in contributions.items() if values[n])
            return tuple(sorted(found, key=lambda reason: -abs(reason.contribution)))

        return tuple(
            RankedSentence(sentence, ranks[n], float(self.scores.totals[n]), reasons(n))
            for n, sentence in enumerate(self.document.sentences)
        )


_TIERS = {Role.HEADLINE: 0, Role.NEXT_LINE: 1, Role.BODY: 1, Role.DUPLICATE: 3}


def _steer(scores: Scores, document: Document, focus: str) -> Scores:
    """Lift the sentences that hold the editor's focus words above those that hold none."""
    words = document.words
    stems = {words.language.word(word).stem for word in find_words(focus)}
    wanted = [words.stem_numbers[stem] for stem in stems if stem in words.stem_numbers]
    if not wanted:
        return scores
    hits = np.isin(words.stem_ids, wanted) & words.is_content
    pairs = np.unique(words.sentence_ids[hits] * len(words.stem_numbers) + words.stem_ids[hits])
    matched = np.bincount(pairs // len(words.stem_numbers), minlength=len(document.sentences))
    lift: Floats = np.sqrt(matched) * (1.01 * float(np.ptp(scores.totals)) or 1)
    return Scores(scores.totals + lift, lambda: {**scores.explain(), Message("Has your focus words"): lift})
