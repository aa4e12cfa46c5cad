"""Sentences that make no sense without the one before: "He said…", "But…", "This means…"."""

import numpy as np

from summarizer.engine.document import PROSE, Document
from summarizer.engine.segmenting.sentences import QUOTES
from summarizer.engine.words import Flags
from summarizer.engine.words.phrases import phrases


def leaning_sentences(document: Document) -> Flags:
    """For each sentence, whether it leans on the sentence of prose before it in its story.

    Only the opening words count. A quotation is left out, since its "this" and "but" point into the speaker's
    own talk, and so is a language's `standalone_openings` list, for such openings as "this year".
    """
    words, keys = document.words, document.words.keys
    pronouns, connectives, standalone = (
        phrases(words.language, name) for name in ("leaning_pronouns", "leaning_connectives", "standalone_openings")
    )
    leans = np.zeros(len(document.sentences), dtype=bool)
    story = None
    for sentence, start in zip(document.sentences, words.bounds, strict=False):
        if sentence.role not in PROSE:
            continue
        may_lean = keys[start] in pronouns.first_words or keys[start] in connectives.first_words
        if may_lean and (sentence.story, sentence.source) == story and sentence.text[0] not in QUOTES:
            opening = pronouns.length_at(keys, start) or connectives.length_at(keys, start)
            leans[sentence.index] = opening and not standalone.length_at(keys, start)
        story = sentence.story, sentence.source
    return leans
