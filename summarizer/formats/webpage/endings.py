"""What a site adds at the end of the story's own paragraphs."""

import re

from summarizer.formats.webpage.blocks import Block
from summarizer.formats.webpage.extent import Extent
from summarizer.formats.webpage.wording import has_stop, is_labelled

_FOLLOW_US = re.compile(
    r"(?:chat|api)\.whatsapp\.|whatsapp\.com/channel|wa\.me/|//t\.me/|telegram\.me|(?:news|play)\.google\."
    r"|(?:apps|itunes)\.apple\.|onelink\."
)
_LONGEST_APPEAL = 60  # words
_MANY_LINKS = 3


def is_closing_note(block: Block, story: Extent) -> bool:
    """A disclaimer or a word on the writer, in brackets, in italics, in English or under a bold "Note:"."""
    if block.index < story.last or len(story.core.members) <= 2:
        return False
    if block.is_bold and is_labelled(block.text) and not story.core.members[-2].is_bold:
        return True
    if block is story.surest:
        return False
    is_bracketed = block.text[0] == "(" and ")" not in block.text[:-2]
    is_quoted = block.text[0] in "\"“‘'" or block.is_quoted
    is_set_off = (block.is_slanted and not story.surest.is_slanted) or story.is_in_other_script(block)
    return is_bracketed or (is_set_off and not is_quoted and block not in story.stated)


def is_closing_appeal(block: Block, story: Extent) -> bool:
    """Such as "Follow us for the latest news", which sites add to the story's own paragraphs."""
    if block.length > _LONGEST_APPEAL or block is story.surest:
        return False
    if any(map(_FOLLOW_US.search, block.addresses)):
        return True
    is_last = block.index >= story.last and len(story.core.members) > 2
    if is_last and len(block.fronts) >= _MANY_LINKS and block not in story.stated:
        return True
    is_added = story.is_well_stated and block.index > story.stated_until and block not in story.stated
    return is_added and (bool(block.fronts) or block.is_bold or not has_stop(block.text))
