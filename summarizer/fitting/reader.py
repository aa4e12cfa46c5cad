"""Fitting the reader to labelled readings: its scores of wording, then its networks of sentences and pairs."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from scipy.sparse.linalg import lsqr

from summarizer.engine.messages import InputError
from summarizer.engine.methods.learned import wording
from summarizer.engine.methods.learned.clues import Clues, Marks, read_clues
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.model import Reader
from summarizer.engine.methods.learned.network import Network, Singles, sigmoid
from summarizer.engine.methods.learned.story import Story, passages_of
from summarizer.engine.methods.learned.verdicts import FAR, LATER, LINKS, NEAR, SAME_FACT, Verdict
from summarizer.engine.words import Flags, Floats, Integers
from summarizer.fitting.descent import Batch, Schedule, fit_network
from summarizer.fitting.readings import LENGTHS, Reading

OF_SENTENCES = Schedule(units=48, steps=1500, rate=0.005, decay=0.7, dropout=0.2, networks=4)
OF_LINKS = Schedule(units=32, steps=2000, rate=0.005, decay=0.4, networks=2)
OF_REPEATS = Schedule(units=24, steps=800, rate=0.005, decay=2, dropout=0.1, networks=2)
_ROWS_A_STEP = 320
_RIDGE, _RIDGE_STEPS = 30, 15
_WORDING_FOLDS = 5
_WITHOUT_HEADLINE = 0.2  # of an article's weight


class Labels(NamedTuple):
    """Of one passage, in the shape of the networks' outputs. NaN is an answer that is not asked for."""

    verdicts: Singles
    links: Singles
    repeats: Singles


class Case(NamedTuple):
    clues: Clues
    labels: Labels
    article: int
    has_headline: bool


def fit_reader(readings: Sequence[Reading], lexicon: Lexicon, seed: int = 0) -> Reader:
    generator = np.random.default_rng(seed)
    cases = [case for n, reading in enumerate(readings) for case in _cases(reading, n, lexicon)]
    sizes = np.array([len(case.labels.verdicts) for case in cases])
    verdicts = np.vstack([case.labels.verdicts for case in cases])
    weights = np.repeat([1 - _WITHOUT_HEADLINE if case.has_headline else _WITHOUT_HEADLINE for case in cases], sizes)
    wording_weights, scores = _fit_wording(cases, sizes, verdicts)
    table = np.vstack(
        [case.clues.table(own) for case, own in zip(cases, np.split(scores, sizes.cumsum()[:-1]), strict=True)]
    )

    def fit_pairs(taken: list[tuple[Integers, Integers]], labels: list[Singles], schedule: Schedule) -> Network:
        pairs = np.vstack([case.clues.pairs[own] for case, own in zip(cases, taken, strict=True)])
        answers = np.vstack([each[own] for each, own in zip(labels, taken, strict=True)])
        places = np.hstack(taken)
        first, second = places + np.repeat(sizes.cumsum() - sizes, [len(own[0]) for own in taken])
        # Extracts seldom reach the late sentences of a long article, and those have the most pairs.
        say = weights[first] / (1 + places[0] / 8)
        return _fit(
            lambda rows: np.hstack([pairs[rows], table[first[rows]], table[second[rows]]]),
            answers,
            say,
            schedule,
            generator,
        )

    asked = [np.nonzero(~np.isnan(case.labels.links).all(axis=2)) for case in cases]
    return Reader(
        wording_weights,
        _fit(table.__getitem__, verdicts, weights, OF_SENTENCES, generator),
        fit_pairs([(first, second) for first, second in asked], [case.labels.links for case in cases], OF_LINKS),
        fit_pairs([case.clues.alike for case in cases], [case.labels.repeats for case in cases], OF_REPEATS),
    )


def _cases(reading: Reading, article: int, lexicon: Lexicon) -> Iterator[Case]:
    """Each passage is also shown without its headline, as much pasted text comes."""
    marks = Marks(reading.document)
    for story in passages_of(reading.document):
        labels = labels_of(reading, story)
        yield Case(read_clues(story, marks, lexicon), labels, article, has_headline=True)
        yield Case(read_clues(story.without_headline(), marks, lexicon), labels, article, has_headline=False)


def labels_of(reading: Reading, story: Story) -> Labels:
    pieces = [reading.pieces_of([reading.document.sentences[index]]) for index in story.indexes]
    size = len(pieces)

    def among(group: Collection[int]) -> Flags:
        return np.array([not own.isdisjoint(group) for own in pieces])

    verdicts = np.full((size, Verdict.COUNT), np.nan, np.float32)
    verdicts[:, Verdict.JUNK] = among(reading.junk)
    verdicts[:, Verdict.WANTED] = np.mean([among(reading.editors_pieces(length)) for length in LENGTHS], axis=0)
    facts = np.array([among(group) for group in reading.main]).T
    verdicts[:, Verdict.FACTS][:, : len(reading.main)] = (facts / np.maximum(facts.sum(axis=0), 1))[:, :2]
    verdicts[:, Verdict.HAS_SECOND_FACT] = len(reading.main) > 1
    verdicts[:, Verdict.MAIN] = facts.any(axis=1)

    links = np.full((size, size, LINKS), np.nan, np.float32)
    verdicts[~among(reading.junk), Verdict.NEEDS] = 0  # nobody says what junk needs
    for n, own in enumerate(pieces):
        groups = [
            among(group) for piece in sorted(own) for group in reading.needs.get(piece, ()) if own.isdisjoint(group)
        ]
        earlier = sorted((group for group in groups if group[:n].any()), key=lambda group: group[:n][::-1].argmax())
        later = [group for group in groups if group.any() and not group[:n].any()]
        for kind, group in [*zip((NEAR, FAR), earlier, strict=False), *zip((LATER,), later, strict=False)]:
            verdicts[n, Verdict.NEEDS][kind], links[n, :, kind] = 1, group
    for fact in facts.T:
        links[fact, :, SAME_FACT] = fact
    links[np.diag_indices(size)] = np.nan

    repeats = np.zeros((size, size, 1), np.float32)
    for pair in map(among, reading.repeats):
        repeats[np.ix_(pair, pair)] = 1
    return Labels(verdicts, links, repeats)


def _fit_wording(cases: Sequence[Case], sizes: Integers, verdicts: Singles) -> tuple[NDArray[np.int8], Singles]:
    """Ridge regressions. A case's own scores come from weights that have not seen it, as a new article's will."""
    table = vstack([_sparse(case.clues.wording) for case in cases], format="csr")
    needs = verdicts[:, Verdict.NEEDS]
    targets = np.nan_to_num([*verdicts[:, [Verdict.JUNK, Verdict.MAIN, Verdict.WANTED]].T, *needs[:, [NEAR, LATER]].T])
    is_original = np.repeat([case.has_headline for case in cases], sizes)
    folds = np.repeat([case.article % _WORDING_FOLDS for case in cases], sizes)

    def ridge(rows: Flags) -> Floats:
        taken, centred = table[rows], targets[:, rows] - targets[:, is_original].mean(axis=1, keepdims=True)
        return np.array([lsqr(taken, target, damp=_RIDGE**0.5, iter_lim=_RIDGE_STEPS)[0] for target in centred]).T

    scores = np.zeros(targets.T.shape, np.float32)
    for fold in range(_WORDING_FOLDS):
        scores[folds == fold] = table[folds == fold] @ ridge(is_original & (folds != fold))
    return (ridge(is_original) / wording.STEP).round().clip(-127, 127).astype(np.int8), scores


def _sparse(own: wording.Wording) -> csr_array:
    bounds = np.append(own.starts, len(own.buckets)).astype(np.int32)
    return csr_array((own.values, own.buckets.astype(np.int32), bounds), (len(own.starts), wording.BUCKETS))


def _fit(
    features: Callable[[Integers], Singles],
    answers: Singles,
    weights: Floats,
    schedule: Schedule,
    generator: np.random.Generator,
) -> Network:
    """Logistic loss on each answer that is asked for. Rows are drawn by their weights."""
    if not len(answers):
        raise InputError("There are too few labelled articles to fit on.")
    bounds = weights.cumsum() / weights.sum()
    is_asked, answers = ~np.isnan(answers), np.nan_to_num(answers)
    yes = weights @ answers + 1
    usual = np.log(yes / (weights @ is_asked + 2 - yes)).astype(np.float32)

    def draw() -> Batch:
        rows = bounds[:-1].searchsorted(generator.random(_ROWS_A_STEP))
        return features(rows), lambda logits: (sigmoid(logits + usual) - answers[rows]) * is_asked[rows]

    network = fit_network(draw, answers.shape[1], schedule, generator)
    return network._replace(bias=network.bias + usual)
