"""The headline: the heading that the page's titles repeat, since the first <h1> is often the site's name."""

import re

from summarizer.formats.webpage.blocks import Block
from summarizer.formats.webpage.labels import THE_SITES
from summarizer.formats.webpage.statements import Statement
from summarizer.formats.webpage.wording import has_full_stop, share_in, subject_of, words_of

_SITE_NAME_SEPARATOR = re.compile(r" [|–—»-] ")
_LONGEST, _LONGEST_PHRASE, _LONGEST_SITE, _LONGEST_NAME = 45, 21, 4, 3  # words
_NEAR, _REACH = 3, 12  # blocks, without and with the links for sharing


def find_headline(blocks: list[Block], statement: Statement) -> Block | None:
    titled = {word for title in statement.titles for word in words_of(title)}
    parts = {part for title in statement.titles for part in _SITE_NAME_SEPARATOR.split(title)}
    names = parts - set(map(_main_part, statement.titles)) | {statement.origin.publisher}

    def likelihood(block: Block) -> float:
        if block.length > _LONGEST:
            return 0
        is_short, is_site = block.length <= _LONGEST_NAME, any(box.label in THE_SITES for box in block.labelled[:1])
        if is_short and (block.text in names or block.is_link or is_site):
            return 0
        fit = share_in(set(words_of(block.text)), titled)
        if block.is_heading and any(box.tag == "h1" for box in block.box.outwards()):
            return fit + (0.5 if is_short else 1) - 0.1 * is_site
        if is_short or is_site or block.is_link:
            return 0
        if block.is_heading:
            return fit + 0.3 if fit > 0.6 else 0
        return 0.4 * fit if fit > 0.8 and not has_full_stop(block.text) and block.box.tag != "li" else 0

    best = max(blocks, key=likelihood, default=None)
    return best if best and likelihood(best) else None


def line_above(story: list[Block], blocks: list[Block], statement: Statement) -> Block | None:
    """For a page whose title is only the site's: the heading, or else the phrase, that stands over the story."""
    title, subject = stated_headline(statement), subject_of(" ".join(block.text for block in story))
    # A site's name, such as "Daily: latest news", may share one word with a story by chance.
    if len(subject_of(title) & subject) > (len(title.split()) <= _LONGEST_SITE):
        return None
    above = [block for block in blocks[max(0, story[0].index - _REACH) : story[0].index] if not block.is_link][-_NEAR:]
    near = (block for block in above if story[0].index - block.index <= _NEAR)
    return next((block for block in above if block.is_heading), None) or next(filter(_is_like_title, near), None)


def _is_like_title(block: Block) -> bool:
    is_long_enough = block.length > _LONGEST_NAME - block.is_bold
    is_sentence = has_full_stop(block.text) and not block.is_bold
    return is_long_enough and block.length <= _LONGEST_PHRASE and not (block.is_stamp or is_sentence)


def stated_headline(statement: Statement) -> str:
    """A title of a word or two is a file's or a site's name, such as "Untitled document"."""
    return next((title for title in map(_main_part, statement.titles) if len(title.split()) > 2), "")


def _main_part(title: str) -> str:
    return max(_SITE_NAME_SEPARATOR.split(title), key=len)
