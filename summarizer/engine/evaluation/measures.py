"""What is measured, in the order and the words that the page uses."""

from typing import NamedTuple

from summarizer.engine.messages import Message


class Measure(NamedTuple):
    key: str
    label: Message
    explanation: Message
    needs_sentences: bool = False  # so it has no value for a reference in the writer's own words
    lower_is_better: bool = False


Values = dict[str, float | None]  # by the measure's key

_MEASURES = [
    Measure(
        "precision",
        Message("Sentence precision"),
        Message("The share of the extract’s sentences that the person also chose."),
        needs_sentences=True,
    ),
    Measure(
        "recall",
        Message("Sentence recall"),
        Message("The share of the person’s sentences that the extract also has."),
        needs_sentences=True,
    ),
    Measure(
        "f1",
        Message("Sentence F"),
        Message("Precision and recall in one figure, which is 1 only when both chose the same sentences."),
        needs_sentences=True,
    ),
    Measure(
        "cosine",
        Message("Cosine"),
        Message("How far the two dwell on the same words, from 0 for none in common to 1 for the same mix."),
    ),
    Measure(
        "jaccard", Message("Jaccard"), Message("Of the different words in either text, the share that is in both.")
    ),
    Measure(
        "euclidean",
        Message("Euclidean distance"),
        Message("How far apart the two mixes of words are, from 0 for the same to 1.41, so lower is better."),
        lower_is_better=True,
    ),
    Measure(
        "rouge1", Message("ROUGE-1"), Message("How many of their words the two share, from 0 for none to 1 for all.")
    ),
    Measure("rouge2", Message("ROUGE-2"), Message("How many of their pairs of neighbouring words the two share.")),
    Measure("rougeL", Message("ROUGE-L"), Message("How much of the two texts has the same words in the same order.")),
    Measure(
        "rougeLsum",
        Message("ROUGE-Lsum"),
        Message("Like ROUGE-L, but sentence by sentence, so that the order of the sentences matters little."),
    ),
]
MEASURES = {measure.key: measure for measure in _MEASURES}
