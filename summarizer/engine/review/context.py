"""Kept sentences that mislead without one that was left out."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from summarizer.engine.document import PROSE, Document, Sentence
from summarizer.engine.leaning import leaning_sentences
from summarizer.engine.messages import Message
from summarizer.engine.review.quotations import quotations
from summarizer.engine.words.phrases import sentences_with
from summarizer.engine.words.tokens import find_words

_DENIAL_WITHIN = 4  # sentences


class LostContext(NamedTuple):
    message: Message
    sentence: Sentence
    needs: tuple[Sentence, ...]  # keeping these mends it


def find_lost_context(document: Document, chosen: Collection[int]) -> list[LostContext]:
    """`chosen` holds sentence indexes. A sentence is reported once, for its gravest fault."""
    prose = [sentence for sentence in document.sentences if sentence.role in PROSE]
    stories = [list(story) for _, story in groupby(prose, key=lambda sentence: sentence.story)]
    found: dict[int, LostContext] = {}
    for check in (_one_sided_allegations, _cut_quotations, _lost_referents):
        for finding in check(document, stories, chosen):
            found.setdefault(finding.sentence.index, finding)
    return list(found.values())


def _one_sided_allegations(
    document: Document, stories: list[list[Sentence]], chosen: Collection[int]
) -> Iterator[LostContext]:
    alleges, denies = (sentences_with(document.words, name) for name in ("allegation_words", "denial_words"))
    for story in stories:
        # Courts reject pleas and people refuse offers: a denial answers an allegation only close after one.
        denials = [
            s for s in story if denies[s.index] and alleges[max(0, s.index - _DENIAL_WITHIN) : s.index + 1].any()
        ]
        allegation = next(
            (sentence for sentence in story if alleges[sentence.index] and sentence.index in chosen), None
        )
        if allegation and denials and not any(denial.index in chosen for denial in denials):
            answer = next((denial for denial in denials if denial.index > allegation.index), denials[-1])
            yield LostContext(Message("An allegation is kept, but its denial is left out."), allegation, (answer,))


def _cut_quotations(
    document: Document, stories: list[list[Sentence]], chosen: Collection[int]
) -> Iterator[LostContext]:
    reports_speech = sentences_with(document.words, "speech_verbs")
    for quotation, spanned in quotations(document):
        kept = [sentence for sentence in spanned if sentence.index in chosen]
        if not kept:
            continue
        first, last = spanned[0], spanned[-1]
        if lost_ends := tuple(dict.fromkeys(end for end in (first, last) if end.index not in chosen)):
            yield LostContext(Message("A quotation is cut off from its opening or closing mark."), kept[0], lost_ends)
        elif not find_words(document.text[first.start : quotation.start] + document.text[quotation.end : last.end]):
            neighbours = document.sentences[max(0, first.index - 1) : last.index + 2]
            speakers = [n for n in neighbours if n not in spanned and n.role in PROSE and reports_speech[n.index]]
            if speakers and not any(speaker.index in chosen for speaker in speakers):
                yield LostContext(Message("A quotation is cut off from its speaker."), first, (speakers[0],))


def _lost_referents(
    document: Document, stories: list[list[Sentence]], chosen: Collection[int]
) -> Iterator[LostContext]:
    leans = leaning_sentences(document)
    for story in stories:
        anchor = previous = story[0]
        for sentence in story[1:]:
            # In a run of "he said… he added…", the sentence that names him serves as well as the one just before.
            if (
                leans[sentence.index]
                and sentence.index in chosen
                and previous.index not in chosen
                and anchor.index not in chosen
            ):
                message = Message("This sentence points back to one that is left out.")
                yield LostContext(message, sentence, (anchor,))
            previous = sentence
            anchor = anchor if leans[sentence.index] else sentence
