"""Direct speech, and the sentences that it runs over."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from summarizer.engine.document import PROSE, Document, Sentence, Span

# A single mark is also an apostrophe, as in 'ਚ (in), so it is speech only if it closes after a stop or comma.
_QUOTATION = re.compile(r"""“[^“”]+”|"(?<![^\s,:(-]")[^"]+"|‘‘?[^‘’]+[.।?!,]’’?|'(?<![^\s,:]')'?[^']+[.।?!,]''?""")


def quotations(document: Document) -> Iterator[tuple[Span, list[Sentence]]]:
    """A quotation is looked for within one paragraph, so that a lost mark misleads no further."""
    for _, sentences in groupby(document.sentences, attrgetter("paragraph")):
        paragraph = list(sentences)
        for match in _QUOTATION.finditer(document.text, paragraph[0].start, paragraph[-1].end):
            quotation = Span(*match.span())
            if spanned := [sentence for sentence in document.sentences_touching(quotation) if sentence.role in PROSE]:
                yield quotation, spanned
