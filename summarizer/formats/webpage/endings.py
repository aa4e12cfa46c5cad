"""What a site adds at the end of the story's own paragraphs."""

import re

from summarizer.engine.document import Role
from summarizer.engine.segmenting.furniture import LIST_MARKER
from summarizer.formats.webpage.blocks import Block, Kept
from summarizer.formats.webpage.extent import Extent
from summarizer.formats.webpage.phrasing import calls_to_read, has_appeal, is_note
from summarizer.formats.webpage.wording import has_stop, is_labelled, share_in, trails_off

_FOLLOW_US = re.compile(
    r"(?:chat|api)\.whatsapp\.|whatsapp\.com/channel|wa\.me/|//t\.me/|telegram\.me|(?:news|play)\.google\."
    r"|(?:apps|itunes)\.apple\.|onelink\."
)
_LONGEST_APPEAL, _LONGEST_LABEL = 60, 12  # words
_MANY_LINKS = 3
_SHORTEST_STORY, _MOST_NOTES = 2, 6  # paragraphs
_ON_SUBJECT = 0.5  # of a paragraph's longer words


def with_endings_marked(kept: list[Kept], story: Extent) -> list[Kept]:
    roles = dict.fromkeys(_closing_teasers(kept, story), Role.ALSO_READ)
    appeals = {block for block, role in kept if role == Role.ALSO_READ and block.is_prose and block.fronts}
    body = [block for block, role in kept if (role == Role.BODY or block in appeals) and block not in roles]
    roles |= _closing_notes(body, appeals, story)
    return [Kept(block, roles.get(block, role)) for block, role in kept]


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


def _closing_teasers(kept: list[Kept], story: Extent) -> list[Block]:
    """A label such as "Read this too…", then other stories' titles, each with a paragraph that ends in its link."""
    lines = [each for each in kept if each.role in (Role.BODY, Role.SUBHEADING, Role.ALSO_READ)]
    start, following = len(lines), None
    for n, (block, role) in reversed(list(enumerate(lines))):
        if role == Role.BODY and not _is_title(block) and not _is_label(block):
            if not any(other.is_link and other.box is block.box for other in story.following(block)):
                break
        elif _is_label(block) and following and _is_title(following) and not following.is_link:
            start = n
        following = block
    own, teasers = (sum(b.length for b, role in part if role == Role.BODY) for part in (lines[:start], lines[start:]))
    # In a round-up of the day's news, such paragraphs are the story.
    return [] if teasers >= own else [block for block, _ in lines[start:]]


def _is_title(block: Block) -> bool:
    return block.is_bold or block.is_heading


def _is_label(block: Block) -> bool:
    return block.length <= _LONGEST_LABEL and (trails_off(block.text) or calls_to_read(block.text))


def _closing_notes(body: list[Block], appeals: set[Block], story: Extent) -> dict[Block, Role]:
    """Sites stack several, so they are taken off from the end until a paragraph of the story is met."""
    roles: dict[Block, Role] = {}
    credits = []  # lines with no stop, which are the site's only if a note stands above them
    for n in reversed(range(len(body))[_SHORTEST_STORY:][-_MOST_NOTES:]):
        block = body[n]
        is_verse = block.is_slanted and any(other.is_slanted for other in roles)
        if block in appeals or _is_worded_as_appeal(block, body[:n]):
            role = Role.ALSO_READ
        elif _is_note(block, body[n - 1], story) or (_is_set_off(block, story) and not is_verse):
            role = Role.ASIDE
        elif block.is_prose:
            break
        else:
            credits.append(block)
            continue
        roles |= {**dict.fromkeys(credits, Role.ASIDE), block: role}
    return roles


def _is_note(block: Block, above: Block, story: Extent) -> bool:
    """A disclaimer or a word on the writer, in brackets or under a label."""
    is_bold_label = block.is_bold and is_labelled(block.text) and not above.is_bold
    is_bracketed = block.text[0] == "(" and ")" not in block.text[:-2] and block is not story.surest
    return is_note(block.text) or (block.is_prose and (is_bold_label or is_bracketed))


def _is_set_off(block: Block, story: Extent) -> bool:
    """In italics or in English, and no quotation."""
    if not block.is_prose or block is story.surest or block in story.stated or _is_quotation(block):
        return False
    return (block.is_slanted and not story.surest.is_slanted) or story.is_in_other_script(block)


def _is_worded_as_appeal(block: Block, above: list[Block]) -> bool:
    """The last step of a how-to says "click" too, but is in a list or is on the story's subject."""
    is_step = block.box.tag == "li" or block.continues_paragraph or LIST_MARKER.match(block.text)
    if is_step or block.length > _LONGEST_APPEAL or _is_quotation(block) or not has_appeal(block.text):
        return False
    return share_in(block.subject, set().union(*(other.subject for other in above))) < _ON_SUBJECT


def _is_quotation(block: Block) -> bool:
    return block.text[0] in "\"“‘'" or block.is_quoted
