"""Web copy that is fused to a good sentence: keyword tags, credits, teasers and fillers.

Each span takes the space or mark beside it, so that deleting it leaves nothing to tidy.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from summarizer.engine.document import PROSE, Role, Span, Strike
from summarizer.engine.segmenting.datelines import dateline_length
from summarizer.engine.segmenting.strikes.credits import find_credits
from summarizer.engine.segmenting.strikes.fillers import filler_end, is_in_quotation
from summarizer.engine.segmenting.strikes.tags import Tags
from summarizer.engine.segmenting.strikes.teasers import find_teasers
from summarizer.engine.words import Words
from summarizer.engine.words.phrases import phrases
from summarizer.engine.words.tokens import has_word

_STRUCK_ROLES = PROSE | {Role.HEADLINE, Role.SUBHEADING}
# Most sentences have none of these, and need no closer look.
_has_mark_of_copy = re.compile(r"[)\]:|/]").search


def find_strikes(
    words: Words,
    title: str | None,
    starts: Sequence[int],
    roles: Sequence[Role],
    paragraphs: Sequence[int],
    stories: Sequence[int],
    restored: Collection[Span],
    keeps_datelines: bool,
) -> Iterator[tuple[Strike, ...]]:
    """For each sentence, its strikes in order."""
    headline = title or (words.sentence_texts[roles.index(Role.HEADLINE)] if Role.HEADLINE in roles else "")
    language, tags = words.language, Tags(words, headline)
    openers = phrases(language, "fillers").first_words | phrases(language, "fillers_before_comma").first_words
    closers = {teaser.split()[-1] for teaser in language.keys("teasers")}
    last_prose: dict[int, int] = {}  # by story
    for n, text in enumerate(words.sentence_texts):
        if roles[n] not in _STRUCK_ROLES:
            yield ()
            continue
        previous = last_prose.get(stories[n])
        is_lead = previous is None and roles[n] in PROSE
        if roles[n] in PROSE:
            last_prose[stories[n]] = n
        keys = words.keys[words.of_sentence(n)]
        if openers.isdisjoint(keys[:1]) and closers.isdisjoint(keys[-1:]) and not (is_lead or _has_mark_of_copy(text)):
            yield ()
            continue
        found = chain(find_credits(text, language, is_lead), find_teasers(text, language), tags.find(text, is_lead))
        if is_lead and not keeps_datelines and (dateline := dateline_length(text, language)):
            found = chain(found, [Span(0, dateline)])
        cuts: dict[Span, int | None] = dict.fromkeys(_apart(text, found))
        if roles[n] in PROSE:
            opening = next((cut.end for cut in cuts if cut.start == 0), 0)
            if (end := filler_end(text, opening, language)) and not is_in_quotation(words, paragraphs, n):
                filler = Span(opening, end)
                cuts = {cut: cuts.get(cut, previous) for cut in _apart(text, [*cuts, filler])}
        spans = {Span(starts[n] + cut.start, starts[n] + cut.end): unless for cut, unless in cuts.items()}
        yield tuple(Strike(span, n, unless, any(map(span.means, restored))) for span, unless in spans.items())


def _apart(text: str, cuts: Iterable[Span]) -> list[Span]:
    """In order, without any that overlaps an earlier one, and none at all if they would leave no word."""
    kept: list[Span] = []
    for cut in sorted(cuts, key=lambda cut: (cut.start, -cut.end)):
        if not kept or cut.start >= kept[-1].end:
            kept.append(cut)
    gaps = zip([0, *(cut.end for cut in kept)], [*(cut.start for cut in kept), len(text)], strict=True)
    return kept if any(has_word(text, start, end) for start, end in gaps) else []
