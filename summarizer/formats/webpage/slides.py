"""A story that is told in slides or sections, each in a box of its own."""

import re

from summarizer.formats.webpage.blocks import Block
from summarizer.formats.webpage.core import Family
from summarizer.formats.webpage.extent import Extent
from summarizer.formats.webpage.labels import Label

_COUNTER = re.compile(r"\(?\d\d? ?(?:/|of) ?\d\d?\)?")
_MANY_PICTURES = 3
_LARGEST_SLIDE = 3  # blocks: a counter, a paragraph and a credit


def is_sections(family: Family, story: Extent) -> bool:
    """Boxes within the story's own, each under a heading that leads nowhere. A stated body often stops before them."""
    root, cards = story.core.root, {block.card for block in family.members}
    if len(cards) < 2 or root.holds(story.evidence.headline) or not all(map(root.holds, family.members)):
        return False
    openings = [story.evidence.blocks[card.start] for card in cards]
    leads_away = any(card.has_linked_picture or card.has_control or story.evidence.has_link(card) for card in cards)
    return family.is_passage and not leads_away and all(block.is_heading for block in openings)


def is_slides(family: Family, story: Extent) -> bool:
    """Several paragraphs, each with a picture, that say about as much as the core does."""
    if len(family.members) < _MANY_PICTURES or 2 * family.size < story.core.size:
        return False
    start, end = sorted((story.core.members[-1], family.members[0]), key=lambda block: block.index)
    is_next = family is story.core or not story.evidence.is_parted(start, end)
    return is_next and all(_is_slide(each, story) for each in family.members)


def _is_slide(block: Block, story: Extent) -> bool:
    card = block.card
    if not block.is_prose or len(card) > _LARGEST_SLIDE or story.evidence.is_teaser(block):
        return False
    others = [other for other in story.evidence.blocks[card.start : card.end] if other is not block]
    is_counted = any(_COUNTER.fullmatch(other.text) for other in others)
    label = story.evidence.label(block, story.surest)
    if is_counted and label == Label.CAPTION and len(story.core.members) == 1:
        return True  # a gallery, which has nothing else but its introduction
    if not (block.is_plain and card.has_picture and len(others) == 1):
        return False
    if block not in story.stated and (story.is_well_stated or label not in (None, Label.BODY)):
        return False
    return is_counted or (others[0].is_heading and not others[0].is_link and not card.has_linked_picture)
