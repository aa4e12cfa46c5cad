"""Whether text beside a picture is its caption."""

from summarizer.formats.webpage.blocks import Block
from summarizer.formats.webpage.extent import Extent
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.wording import has_several_sentences, has_stop

_LONGEST = 20  # words


def is_caption(block: Block, story: Extent) -> bool:
    if story.evidence.label(block) == Label.CAPTION:
        return True
    if block.is_quoted:  # the picture is of its speaker, or of a quotation mark
        return False
    if block.is_prose and block.box.path == story.surest.box.path and not block.repeats_picture:
        # One of the story's own paragraphs may have a picture beside it too.
        is_centred = block.box.is_centred and not story.surest.box.is_centred
        is_set_otherwise = (
            block.is_slanted or is_centred or _has_own_name(block, story) or block.box.tag in ("li", "dd")
        )
        return bool(block.follows_picture and is_set_otherwise) and not has_several_sentences(block.text)
    if block.follows_picture and _is_unfinished_line(block, story):
        return True
    if block.follows_picture and block.index < story.first and block.box.tag not in ("p", story.surest.box.tag):
        is_lead = block in story.stated or story.evidence.is_described(block) or has_several_sentences(block.text)
        if block.is_prose and block.length <= _LONGEST and not (is_lead or block.is_heading):
            return True
    return story.evidence.is_beside_picture(block)


def _is_unfinished_line(block: Block, story: Extent) -> bool:
    """A phrase, where the story's paragraphs are sentences; and neither a subheading nor the start of something."""
    if block.is_prose or block.is_bold or block.is_heading or block.is_cells or not has_stop(story.surest.text):
        return False
    is_continued = block.text.endswith((":", ",", "-")) or any(b.continues_paragraph for b in story.following(block))
    # A plain paragraph under a picture is as often a subheading, or a sentence that has lost its stop.
    is_with_picture = block.box.has_picture and len(block.box) == 1 and block not in story.stated
    return not is_continued and (_has_own_name(block, story) or is_with_picture)


def _has_own_name(block: Block, story: Extent) -> bool:
    """Bare text bears the name of the story's box, which is not its own."""
    return block.box.names not in (frozenset(), story.surest.box.names) and not block.box.holds(story.surest)
