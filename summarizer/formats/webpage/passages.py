"""Whether a paragraph that another template made belongs to the story."""

from itertools import takewhile

from summarizer.formats.webpage.blocks import PAGE, Block, Box
from summarizer.formats.webpage.core import Family
from summarizer.formats.webpage.extent import PHRASE, Extent
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.phrasing import has_dateline
from summarizer.formats.webpage.wording import has_several_sentences

_SAME_SUBJECT, _SURELY_SAME = 0.2, 0.35  # of a passage's longer words, found in the story
_SMALL_FORM, _NEXT = 4, 3  # blocks
_LONGEST_INTRO = 3  # paragraphs, over a live page's updates
_SHORTEST_PART = 150  # characters


def goes_with_core(block: Block, story: Extent) -> bool:
    """For a paragraph of another template that the stated body lacks."""
    is_in_form = any(box.has_control and len(box) < _SMALL_FORM for box in block.box.outwards())
    if block.index < story.stated_until or block.is_heading or is_in_form:
        return False
    if _continues(block, story):
        return True
    if block.index < story.first:
        is_digest = block.box.tag == "li" or any(box.tag == "details" for box in block.box.outwards())
        is_on_subject = block.length >= PHRASE and not block.subject.isdisjoint(story.subject)
        return is_on_subject and not (is_digest or _is_standfirst(block, story))
    family = story.evidence.families[block]
    if family.is_in_cards or story.is_well_stated:
        return False
    if block.is_plain and len(block.box.wrappers) > 1 and block.box.wrappers == story.surest.box.wrappers:
        return True  # the story's own template, inside one more box such as a paywall's
    if not story.core.root.holds(block):
        return False
    if len(family.members) > 2 and 2 * family.size > story.core.size and _has_own_box(family, story):
        return True  # too much of the story to be a widget's text, whatever else its box holds
    return _is_nested_rest(family, story) if block.index > story.last else _is_inset(block, family, story)


def _continues(block: Block, story: Extent) -> bool:
    """Whether it is one of several paragraphs that go on with the story."""
    family = story.evidence.families.get(block)
    if family is None or family is story.core:
        return family is story.core and block.length >= PHRASE
    if len(family.members) == 1:
        return story.evidence.statement.is_live and block.card.has_time
    if family.is_in_cards:
        is_under_intro = story.evidence.statement.is_live or len(story.core.members) <= _LONGEST_INTRO
        return is_under_intro and family in story.evidence.updates
    if story.is_well_stated or 2 * family.size < story.core.size:
        return story.overlap(family) >= _SURELY_SAME and family.size >= _SHORTEST_PART
    is_next = 0 < family.members[0].index - story.core.members[0].index <= _NEXT
    if is_next and len(story.core.members) == 1 and len(family.members) > 2 and family.size > story.core.size:
        return True  # the core is only the lead, set apart
    if _is_in_twin_box(family, story):
        return True
    around = family.root.parent
    is_next_door = around in (story.core.root, story.core.root.parent) and around and around.tag not in PAGE
    return story.overlap(family) > (0 if is_next_door else _SAME_SUBJECT)


def is_folded_rest(block: Block, story: Extent) -> bool:
    """Whether a hidden paragraph is the rest of the story, behind "Read more". A lone one in its midst is not."""
    if block in story.stated:
        return True
    if len(block.labelled[0]) > 1:
        return story.is_kin(block) or (block in story.evidence.families and goes_with_core(block, story))
    beside = [*story.preceding(block), *story.following(block)]
    shown = [other for other in beside if other.is_prose and story.evidence.label(other, story.surest) != Label.HIDDEN]
    return _continues(block, story) and sum(map(story.is_kin, shown)) < 2


def may_be_second_half(block: Block, story: Extent) -> bool:
    family = story.evidence.families.get(block)
    if family is None or len(family.members) == 1 or family.is_in_cards:
        return False
    return story.overlap(family) >= _SURELY_SAME or family.root.parent is story.core.root.parent


def is_swallowed(block: Block, label: Label, story: Extent) -> bool:
    """An advertisement's box, or the like, that is left open takes in the paragraphs after it."""
    family = story.evidence.families.get(block)
    if not (family and block.is_plain and block.box.tag == story.surest.box.tag == "p"):
        return False
    if block.box.parent is not block.labelled[0] or block.labelled[0].parent is not story.core.root:
        return False
    return block in story.stated or (label != Label.ASIDE and len(family.members) > 1 and not story.is_well_stated)


def sells_nothing(block: Block, story: Extent) -> bool:
    """An advertisement shows something or leads somewhere. Text pasted from mail only comes in a box of that name."""
    family, box = story.evidence.families.get(block), block.labelled[0]
    if not (family and story.core.root.holds(block)) or box.has_picture or box.has_control:
        return False
    is_passage = len(family.members) > 1 or has_several_sentences(block.text)
    is_on_subject = block in story.stated or not family.subject.isdisjoint(story.subject)
    return is_passage and is_on_subject and not (block.addresses or story.evidence.has_link(box))


def _is_in_twin_box(family: Family, story: Extent) -> bool:
    """A site may wrap the two halves of a story differently, and each paragraph alike."""
    first, last = family.members[0], story.core.members[-1]
    is_alike = first.box.wrappers and first.box.wrappers[:1] == last.box.wrappers[:1]
    return (
        bool(is_alike) and family.is_passage and last.index < first.index and not story.evidence.is_parted(last, first)
    )


def _is_standfirst(block: Block, story: Extent) -> bool:
    """As against a lead that is set apart: the story is seen to begin below it, or it is in the headline's own box."""
    evidence, opening = story.evidence, story.evidence.blocks[story.first]
    if has_dateline(block.text):
        return False
    if has_dateline(opening.text) or (evidence.opens_as_stated(opening) and not evidence.opens_as_stated(block)):
        return True
    is_in_head = block.card.holds(evidence.headline) and not block.card.holds(opening)
    return is_in_head and not has_several_sentences(block.text)


def _has_own_box(family: Family, story: Extent) -> bool:
    return family.root.parent is story.core.root and not story.core.root.holds(story.evidence.headline)


def _is_nested_rest(family: Family, story: Extent) -> bool:
    """Plain paragraphs that close the story in a box of their own, as those for subscribers do."""
    box = family.root
    is_bare = all(block.is_plain or block.is_link for block in story.evidence.blocks[box.start : box.end][:3])
    return family.is_passage and _has_own_box(family, story) and is_bare and not (box.has_picture or box.has_control)


def _is_inset(block: Block, family: Family, story: Extent) -> bool:
    """A quotation, or text pasted in with its own boxes, between two of the story's paragraphs."""
    boxes = list(takewhile(lambda box: not box.holds(story.surest), block.box.outwards()))
    is_furnished = any((box.has_picture and not block.is_quoted) or box.has_control for box in boxes)
    if story.overlap(family) >= _SAME_SUBJECT:
        return not (is_furnished and story.evidence.has_link(boxes[-1]))
    if is_furnished or not block.is_plain:
        return False
    if family.is_passage or any(_is_like_story(each, story) for each in boxes):
        return True
    return len(family.members) == 1 and not block.subject.isdisjoint(story.core.subject)


def _is_like_story(box: Box, story: Extent) -> bool:
    return box.tag == "blockquote" or any(names < box.names for names in story.surest.box.wrappers)
