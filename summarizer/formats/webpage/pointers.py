"""Lines among a story that point to other pages."""

from summarizer.formats.webpage.blocks import Block
from summarizer.formats.webpage.extent import PHRASE, Extent
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.phrasing import calls_to_read
from summarizer.formats.webpage.wording import is_labelled


def points_away(block: Block, story: Extent) -> bool:
    """The label over a link to another story, or a call to read on that has no link."""
    is_label = not block.is_prose and block.length < PHRASE
    if is_label and any(other.is_title_link for other in story.following(block)):
        return True
    return not block.is_plain and calls_to_read(block.text)


def is_linked_title(block: Block, story: Extent) -> bool:
    """A title with a full stop looks like a sentence that is linked as a whole."""
    is_set_off = block.is_bold or block.box.tag == "li" or is_labelled(block.text)
    return not block.unlinked.strip("\t.। ") and block is not story.surest and is_set_off


def heads_other_story(link: Block, label: Label | None) -> bool:
    """It has a label before it, or is the last in a box of links and only happens to stand over a paragraph."""
    is_boxed = label == Label.LINKS or link.card.end == link.index + 1
    return link.leads_away and (is_boxed or any(map(str.isalpha, link.unlinked)) or calls_to_read(link.text))


def is_trail(block: Block, story: Extent) -> bool:
    """Breadcrumbs, which end in the headline."""
    headline = story.evidence.headline
    return headline is not None and block.text.endswith(tuple(f"{mark} {headline.text}" for mark in "/>›»"))
