"""What an editor should know of a merged brief before it goes out."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from summarizer.engine.document import Sentence
from summarizer.engine.merging.choosing import MergedChooser
from summarizer.engine.merging.figures import Disagreement
from summarizer.engine.merging.reading import Reading
from summarizer.engine.ranking import Ranking
from summarizer.engine.summary import Summary


def reading_of(ranking: Ranking) -> Reading | None:
    """None unless the document is a merged one."""
    return ranking.chooser.reading if isinstance(ranking.chooser, MergedChooser) else None


def disagreements(ranking: Ranking) -> list[Disagreement]:
    reading = reading_of(ranking)
    return reading.disagreements if reading else []


def with_disagreements(summary: Summary, ranking: Ranking) -> Summary:
    """With a notice of each, for a caller who has no page to see them on."""
    return replace(summary, notices=(*summary.notices, *(found.message for found in disagreements(ranking))))


def told_twice(ranking: Ranking, chosen: Collection[int]) -> Iterator[Sentence]:
    """Sentences that repeat another report's. Only an editor's own choices can bring this about."""
    if reading := reading_of(ranking):
        sentences, repeats = ranking.document.sentences, reading.repeats & ~reading.rivals
        for index in sorted(chosen):
            if any(repeats[index, n] and sentences[n].source < sentences[index].source for n in chosen):
                yield sentences[index]
