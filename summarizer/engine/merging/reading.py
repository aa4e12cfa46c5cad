"""What is known of a merged document's sentences, whatever the method: junk, needs, repeats and disagreements."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.leaning import leaning_sentences
from summarizer.engine.merging.figures import find_disagreements
from summarizer.engine.merging.overlap import Overlap
from summarizer.engine.methods.learned.judge import Judge
from summarizer.engine.methods.learned.judgement import Judgement
from summarizer.engine.methods.learned.network import Singles
from summarizer.engine.methods.scores import scaled
from summarizer.engine.quotations import quotations
from summarizer.engine.review.ties import Tie, Ties
from summarizer.engine.words import Floats, Words
from summarizer.engine.words.phrases import phrases, sentences_with


class Need(NamedTuple):
    sentences: list[int]  # of its own report; any one meets it, and the first does so best
    is_setting: bool = False  # it only needs their facts to be known, from whichever report


# Chances, by the default method's model.
_CERTAIN = 0.999
_HANGS, _LEAST_HELP, _REPEATS = 0.3, 0.1, 0.4
_AS_GOOD = 0.25  # a sentence that gives all but this share of the best one's help meets a need too
_MAIN_FACT = 0.7  # of the chance of the report's likeliest statement of it
_SAME_FACT = 0.2  # between two reports, where the words of the event hide a repeat more often
_NEARLY_SAME = 0.45  # cosine; within a report, whose passages the model judges apart
_ALIKE_MAIN_FACTS = 0.2  # cosine; two statements of a main fact are one sooner than any other two sentences
_CLOSE = 4  # words at the end of a sentence, where many languages name the speaker
_LARGEST_GROUP = 8  # sentences


class Reading:
    def __init__(self, document: Document, judges: Sequence[Judge]) -> None:
        """With a judge for each of its reports."""
        size = len(document.sentences)
        self.document, self.overlap = document, Overlap(document)
        self.sources = np.array([sentence.source for sentence in document.sentences])
        self.firsts = [0, *accumulate(len(report.sentences) for report in document.reports[:-1])]
        self.junk = np.zeros(size)  # costs, as a judgement's are
        self.main_fact = np.zeros(size)  # the chance that each is its report's statement of it
        self.is_main_fact = np.zeros(size, dtype=bool)
        self._judged: dict[int, tuple[list[int], Judgement]] = {}  # by sentence: those of its passage, and theirs
        self.needs: list[list[Need]] = [[] for _ in range(size)]
        self._speaks = sentences_with(document.words, "speech_verbs")  # a speaker is no mere setting
        is_apart = self.sources[:, None] != self.sources
        self.repeat_costs = self.overlap.repeat_costs * is_apart
        self.stands_in = _chance(self.repeat_costs)  # that the first of two would do for the second as a main fact
        self.repeats = np.where(is_apart, self.stands_in >= _SAME_FACT, self.overlap.cosines >= _NEARLY_SAME)
        for first, judge in zip(self.firsts, judges, strict=True):
            report = judge.document
            for judgement in map(judge.judgement, range(len(judge.passages))):
                self._take(judgement, first)
                for index, denial in _denials(Ties(report, judgement, judge.marks, chosen=(), is_whole=False)):
                    self.needs[first + index].append(Need([first + denial]))
            lead = int(report.is_prose.argmax())
            if first and 0 in _pronouns(report.words, lead):
                self.needs[first + lead].append(Need([]))  # it leans on its own headline, which is left out
            for index, needed in _plain_needs(report, follows_another=first > 0):
                self.needs[first + index].append(Need([first + needed]))
        is_main = self.is_main_fact
        self.repeats |= is_main[:, None] & is_main & (self.overlap.cosines >= _ALIKE_MAIN_FACTS)
        np.fill_diagonal(self.repeats, False)
        self.disagreements = find_disagreements(document, self.overlap)
        self.rivals = np.zeros((size, size), dtype=bool)
        for disagreement in self.disagreements:
            for one, other in product(disagreement.claims, repeat=2):
                if one.sentence.source != other.sentence.source:
                    self.rivals[one.sentence.index, other.sentence.index] |= one.value != other.value
        self.repeats &= document.is_prose[:, None] & document.is_prose  # a lead may say what the headline does
        self.clashes = self.repeats | self.repeats.T | self.rivals

    def with_needs(self, index: int, chosen: Collection[int], barred: Collection[int]) -> list[int] | None:
        """The sentence, and all else of its report that it needs. None if some of that cannot be had."""
        group = [index]
        for member in group:
            for need, is_setting in self.needs[member]:
                if any(n in chosen or n in group for n in need):
                    continue
                if is_setting and self.clashes[np.ix_(need, [n for n in chosen if n < member])].any():
                    continue
                usable = (n for n in need if n not in barred and not self.clashes[n, group].any())
                if (needed := next(usable, None)) is None or len(group) == _LARGEST_GROUP:
                    return None
                group.append(needed)
        return group

    def clashing(self, sentences: list[int]) -> set[int]:
        """Those that repeat these, or give another figure for the same thing."""
        return set(np.flatnonzero(self.clashes[sentences].any(axis=0)).tolist())

    def added_doubt(self, group: list[int], chosen: Collection[int]) -> float:
        """How much more the brief would cost for sentences that may need one left out of their own report."""
        doubt = 0.0
        for indexes, judgement in {self._judged[n][0][0]: self._judged[n] for n in group}.values():
            sets = np.array([[n in chosen for n in indexes], [n in chosen or n in group for n in indexes]], np.float32)
            before, after = (judgement.hanging(sets) * sets).sum(axis=1)
            doubt += after - before
        return doubt

    def _take(self, judgement: Judgement, first: int) -> None:
        indexes = judgement.story.indexes + first
        each_alone = np.eye(len(indexes), dtype=np.float32)
        self.junk[indexes] = judgement.junk
        pairs = np.ix_(indexes, indexes)
        if not judgement.story.skipped:
            self.main_fact[indexes] = judgement.facts.statements[:, 0]
            self.is_main_fact[indexes] = scaled(1 - _chance(judgement.missing_fact(each_alone))) >= _MAIN_FACT
        self.stands_in[pairs] = _chance(judgement.facts.stand_ins)
        self.repeat_costs[pairs] = judgement.repeats + judgement.repeats.T
        self.repeats[pairs] |= _chance(self.repeat_costs[pairs]) >= _REPEATS
        self._judged |= dict.fromkeys(indexes.tolist(), (indexes.tolist(), judgement))
        with_one_other = _chance(judgement.hanging(each_alone))
        for place, index in enumerate(indexes.tolist()):
            held, hangs = each_alone[place].copy(), with_one_other[:, place]
            while (doubt := hangs[place]) >= _HANGS and hangs.min() < doubt - _LEAST_HELP:
                best_first = hangs.argsort(kind="stable")
                nearly_best = best_first[hangs[best_first] <= hangs.min() + _AS_GOOD * (doubt - hangs.min())]
                is_setting = not self._speaks[indexes[best_first[0]]] and not _pronouns(self.document.words, index)
                self.needs[index].append(Need(indexes[nearly_best].tolist(), is_setting))
                held[best_first[0]] = 1
                hangs = _chance(judgement.hanging(np.maximum(each_alone, held)))[:, place]


def _chance(costs: Singles) -> Floats:
    """From −log of the chance that something is not so."""
    return -np.expm1(-costs.astype(np.float64))


def _denials(ties: Ties) -> Iterator[tuple[int, int]]:
    """Each allegation, with the sentence that answers it."""
    for place, sentence in enumerate(ties.sentences):
        answers = (other for other in ties.lacking(place, _CERTAIN) if ties.tie(place, other) == Tie.DENIAL)
        yield from ((sentence.index, ties.sentences[other].index) for other in answers)


def _plain_needs(report: Document, follows_another: bool) -> Iterator[tuple[int, int]]:
    """Those that need no judging: an opening "he" or "but", and all of a quotation."""
    prose, leans = np.flatnonzero(report.is_prose).tolist(), leaning_sentences(report)
    for previous, index in pairwise(prose):
        if leans[index] or (follows_another and _points_outside(report.words, index)):
            yield index, previous
    for quoted in quotations([report.sentences[index].text for index in prose]):
        yield from ((prose[place], prose[other]) for place, other in product(quoted, repeat=2))


def _points_outside(words: Words, index: int) -> bool:
    """A pronoun before any name, or a nameless "he said". After another report, it would be read as that one's."""
    is_name, places = words.is_name[words.of_sentence(index)], _pronouns(words, index)
    closes_unnamed = not is_name[-_CLOSE:].any() and any(place >= len(is_name) - _CLOSE for place in places)
    return closes_unnamed or any(not is_name[:place].any() for place in places)


def _pronouns(words: Words, index: int) -> list[int]:
    """Their places in a sentence. One straight after a name only marks its case: पवार यांनी (Pawar, he)."""
    keys, is_name = words.keys[words.of_sentence(index)], words.is_name[words.of_sentence(index)]
    pronouns, standalone = (phrases(words.language, name) for name in ("leaning_pronouns", "standalone_openings"))
    starts = (start for start, _ in pronouns.find(keys))
    return [start for start in starts if not standalone.length_at(keys, start) and not (start and is_name[start - 1])]
