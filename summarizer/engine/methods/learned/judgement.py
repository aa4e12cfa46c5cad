"""What the model makes of one passage, and from that, how likely any set of its sentences is to read well."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from summarizer.engine.methods.learned.clues import Clues, pair_rows
from summarizer.engine.methods.learned.model import Reader
from summarizer.engine.methods.learned.network import Singles, sigmoid, softplus
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.methods.learned.verdicts import LATER, SAME_FACT, Verdict

_SUREST = 0.995  # so that no fault has an infinite cost
# The networks judge each sentence and pair apart. These correct for that, and were chosen by cross-validation.
_SHARPNESS, _STAND_IN, REPEAT_WEIGHT = 1.3, 0.7, 1.4
_ROLL_CALL_COST = 1  # local papers end on one, and the labelled articles have too few to learn it from
CERTAIN = 12  # −log of the chance that a certain thing fails


class Requirements(NamedTuple):
    """Things that an extract may have to hold, each met by any one of several sentences.

    Sentences meet one independently, given that at least one of them does.
    """

    # A row a requirement.
    misses: Singles  # log of the chance that each sentence does not meet it
    floors: Singles  # the chance that no sentence would
    weights: Singles  # the chance that it exists, over the chance that some sentence would meet it

    @classmethod
    def of(cls, chances: Singles, strengths: Singles, elsewhere: Singles | float = 0) -> "Requirements":
        floors = np.exp(-1e-4 - strengths.sum(axis=1) - elsewhere)
        return cls(-strengths, floors[:, None], (chances * _SUREST / (1 - floors))[:, None])

    def unmet(self, sets: Singles) -> Singles:
        """By requirement and set, the chance that it exists and is not met."""
        chances = np.exp(self.misses @ sets.T)
        chances -= self.floors
        chances *= self.weights
        return chances.clip(0, _SUREST, out=chances)


class Facts(NamedTuple):
    """A main fact has one best statement, and other sentences may say the same.

    So an extract gains by holding two unlike candidates, and little by holding two that are alike.
    """

    statements: Singles  # by sentence and fact: the chance that the fact exists and this is its statement
    stand_ins: Singles  # by two sentences: −log of the chance that the first does not say what the second says

    def unmet(self, sets: Singles) -> Singles:
        return np.exp(sets @ -self.stand_ins) @ self.statements


@dataclass(frozen=True)
class Judgement:
    """A set of sentences is a row of 0 and 1. A cost is −log of the chance that a fault is absent."""

    story: Story
    junk: Singles  # each sentence's cost
    wanted: Singles  # the chance that each is in the editor's own extract
    facts: Facts
    needs: Requirements  # by kind, then by the sentence that has the need
    repeats: Singles  # each pair's cost, by the later sentence and the earlier

    @classmethod
    def of(cls, story: Story, clues: Clues, reader: Reader) -> "Judgement":
        size = len(story.texts)
        table = clues.table(clues.wording.scores(reader.wording))
        verdicts = reader.of_sentences(table)
        fact_chances = np.array([1, sigmoid(verdicts[:, Verdict.HAS_SECOND_FACT].mean())], np.float32)

        links = softplus(reader.of_links.of_pairs(clues.pairs, table))
        strengths, same_fact = links[..., :SAME_FACT], links[..., SAME_FACT]
        strengths[np.diag_indices(size)], same_fact[np.diag_indices(size)] = 0, CERTAIN
        statements = sigmoid(verdicts[:, Verdict.FACTS]) ** _SHARPNESS + 1e-9
        need_chances = sigmoid(verdicts[:, Verdict.NEEDS].T)
        need_chances[:LATER, 0] *= story.skipped > 0
        need_chances[LATER, -1] = 0
        elsewhere = np.zeros_like(need_chances)
        if story.skipped:  # what the opening of a later passage needs may well be in the passage before
            elsewhere[:LATER] = (1.0 + np.arange(size)) ** -2

        repeats = np.zeros((size, size), np.float32)
        repeats[clues.alike] = softplus(reader.of_repeats(pair_rows(clues.pairs, table, *clues.alike))[:, 0])
        return cls(
            story,
            softplus(verdicts[:, Verdict.JUNK]) + _ROLL_CALL_COST * clues.is_roll_call.astype(np.float32),
            sigmoid(verdicts[:, Verdict.WANTED]),
            Facts(statements / statements.sum(axis=0) * fact_chances * _SUREST, _STAND_IN * same_fact.T),
            Requirements.of(need_chances.ravel(), strengths.transpose(2, 0, 1).reshape(-1, size), elsewhere.ravel()),
            repeats,
        )

    def missing_fact(self, sets: Singles) -> Singles:
        """Each set's cost."""
        return -np.log(1 - self.facts.unmet(sets)).sum(axis=1)

    def hanging(self, sets: Singles) -> Singles:
        """For each set, what each of the passage's sentences would cost for needing one outside it."""
        met = 1 - self.needs.unmet(sets)
        return -np.log(met.reshape(-1, *sets.T.shape).prod(axis=0)).T

    def cost(self, sets: Singles) -> Singles:
        of_sentences = self.hanging(sets) + REPEAT_WEIGHT * sets @ self.repeats + self.junk
        return self.missing_fact(sets) + np.vecdot(of_sentences, sets)
