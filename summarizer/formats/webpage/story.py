"""Which blocks around the core belong to the story, and as what.

A sentence near the story is not dropped on a doubt. It is kept as an aside, which the extract passes over and the
editor can still choose.
"""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from summarizer.engine.document import Role
from summarizer.formats.webpage.blocks import PAGE, Block, Box
from summarizer.formats.webpage.core import Evidence, Family
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.wording import (
    Wording,
    has_full_stop,
    has_several_sentences,
    has_stop,
    is_latin,
    subject_of,
    trails_off,
)

_FOLLOW_US = re.compile(
    r"(?:chat|api)\.whatsapp\.|whatsapp\.com/channel|wa\.me/|//t\.me/|telegram\.me|(?:news|play)\.google\."
    r"|(?:apps|itunes)\.apple\.|onelink\."
)
_COUNTER = re.compile(r"\d\d? ?(?:/|of) ?\d\d?")
_LABELLED = re.compile(r"(?:\S+ ){0,3}?\S+ ?[:|–—-]+ ")
_PHRASE = 6  # words; a line with fewer and no stop is a label
_LONGEST_SUBHEADING, _LONGEST_APPEAL = 20, 60  # words
_SAME_SUBJECT, _SURELY_SAME = 0.2, 0.35  # of a passage's longer words, found in the story
_SMALL_FORM, _NEXT = 4, 3  # blocks
_LONGEST_INTRO = 3  # paragraphs, over a live page's updates
_ENDS = 1200  # characters; the whole of a long story shares words with any passage
_SHORTEST_PART = 150  # characters
_MANY_LINKS, _MANY_PICTURES = 3, 3
_WELL_STATED = 0.7  # of the core


class Kept(NamedTuple):
    block: Block
    role: Role  # BODY leaves it to the engine, which knows bylines and datelines by their words


class Story:
    def __init__(self, evidence: Evidence, core: Family) -> None:
        self._evidence, self._core = evidence, core
        stated = [block for block in core.members if block in evidence.stated]
        self._stated = evidence.stated if stated else set()  # else it is some other story's body
        self._stated_from, self._stated_until = (stated[0].index, stated[-1].index) if stated else (-1, -1)
        is_whole = not trails_off(evidence.statement.body)
        self._is_well_stated = is_whole and sum(len(block.text) for block in stated) >= _WELL_STATED * core.size
        self._surest = max(stated or core.members, key=lambda block: len(block.text))
        text = " ".join(block.text for block in core.members)
        self._subject = subject_of(f"{text[:_ENDS]} {text[-_ENDS:]}") | evidence.announced
        self._wording = Wording(text)
        self._overlaps: dict[Family, float] = {}
        captions = sum(evidence.label(block) == Label.CAPTION for block in core.members)
        self._is_gallery = 2 * captions > len(core.members)  # they are its story
        self._slides = set(filter(self._is_slides, set(evidence.families.values())))

        self._first, self._last = core.members[0].index, core.members[-1].index
        self._templates: dict[int, range] = {}
        self._take_in(core)
        body = Counter(evidence.families.get(block) for block, role in self.blocks() if role == Role.BODY)
        for family, paragraphs in body.items():
            if family and paragraphs > 1:
                self._take_in(family)

    def blocks(self) -> list[Kept]:
        kept = [Kept(block, role) for block in self._near() if (role := self._role(block))]
        last_body = max((block.index for block, role in kept if role == Role.BODY), default=0)
        trailing = (Role.SUBHEADING, Role.ALSO_READ, Role.DATELINE)
        return [
            Kept(block, role)
            for block, role in kept
            if block.index <= last_body or role not in trailing or (block.is_prose and self._is_kin(block))
        ]

    def _take_in(self, family: Family) -> None:
        """A story may be set in several templates, as when its second half is behind a paywall."""
        first, root = family.members[0], family.root
        path = first.box.path if root.tag in PAGE else first.box.named_path
        known = self._templates.get(path, range(root.start, root.end))
        self._templates[path] = range(min(known.start, root.start), max(known.stop, root.end))
        self._first, self._last = min(self._first, first.index), max(self._last, family.members[-1].index)

    def _near(self) -> list[Block]:
        """From the headline to where the page turns to other things."""
        evidence, headline = self._evidence, self._evidence.headline
        start = min(self._core.root.start, self._first)
        if headline and headline.index < self._first:
            above = evidence.blocks[headline.index : self._first]
            start = max(block.index for block in above if block.text == headline.text) + 1
        near, latest = evidence.blocks[start : self._last + 1], evidence.blocks[self._last]
        for block in evidence.blocks[self._last + 1 :]:
            is_own = self._is_kin(block) or (block in self._stated and block.is_prose)
            is_resumed = self._may_be_second_half(block) and not evidence.ends_between(latest, block)
            if is_own or is_resumed or not evidence.is_parted(latest, block):
                near.append(block)
                latest = block if block.is_prose and self._role(block) == Role.BODY else latest
        return [block for block in near if block is not headline]

    def _role(self, block: Block) -> Role | None:
        is_within = self._first <= block.index <= self._last or self._is_kin(block)
        is_beside = is_within or self._core.root.holds(block)
        label = self._label(block)
        if block.is_post or label == Label.EMBED or self._opens_post(block):
            return Role.EMBED if is_beside else None
        if block.is_link:
            if block.is_heading and self._heads_own_text(block):
                return Role.SUBHEADING
            return Role.ALSO_READ if is_within and block.is_title_link and label != Label.SITE else None
        if block.is_stamp:
            return Role.DATELINE if is_within else None
        if label in (Label.SITE, Label.HIDDEN, Label.LINKS, Label.ASIDE):
            may_be_misnamed = label in (Label.HIDDEN, Label.ASIDE) and not self._evidence.is_teaser(block)
            is_in_reach = is_beside or may_be_misnamed or block in self._stated
            if block.length >= _PHRASE and is_in_reach and (block.is_prose or self._is_kin(block)):
                return Role.ALSO_READ if label == Label.LINKS and not block.is_plain else Role.ASIDE
            return None
        if self._evidence.families.get(block) in self._slides:
            return Role.BODY
        if self._is_caption(block) and not self._is_gallery and not self._is_stated_paragraph(block):
            return Role.CAPTION if (is_beside or block.index < self._first) and block.length > 2 else None
        if label == Label.DECK and block.length >= _PHRASE and not self._is_stated_opening(block):
            return None if self._repeats_core(block) and not is_within else Role.SUBHEADING
        if block in self._evidence.families:
            return self._role_of_prose(block, is_within)
        if block.is_heading:
            return self._role_of_heading(block, is_within)
        return self._role_of_phrase(block, is_beside)

    def _role_of_prose(self, block: Block, is_within: bool) -> Role | None:
        if self._is_kin(block) or self._evidence.families[block] is self._core:
            if self._is_closing_appeal(block) or self._is_linked_title(block):
                return Role.ALSO_READ
            if self._is_closing_note(block):
                return Role.ASIDE
            is_unstated_above = block.index < self._stated_from and block not in self._stated
            return Role.ASIDE if is_unstated_above and self._is_set_otherwise(block) else Role.BODY
        if not is_within and self._repeats_core(block):
            return None
        if self._evidence.is_teaser(block):
            return Role.ALSO_READ if is_within else None
        if block in self._stated or self._goes_with_core(block):
            return Role.BODY
        if not is_within and block.length < _PHRASE:
            return None
        return Role.SUBHEADING if block.is_heading else Role.ASIDE

    def _role_of_heading(self, block: Block, is_within: bool) -> Role | None:
        if block.box.tag == "h1" and self._is_kin(block):
            return Role.BODY  # it may head a second story, which the engine can tell
        if self._is_stated_opening(block) or (has_full_stop(block.text) and block in self._stated and is_within):
            return Role.BODY
        is_deck = block.index < self._first and block.length >= _PHRASE and not self._repeats_core(block)
        return Role.SUBHEADING if is_within or is_deck or self._heads_own_text(block) else None

    def _role_of_phrase(self, block: Block, is_beside: bool) -> Role | None:
        is_stated = block in self._stated
        if block.box.tag == "tr" and block.is_cells:
            return Role.TABLE if is_beside or is_stated else None
        if not self._is_kin(block):
            is_sentence = is_beside and block.length >= _PHRASE and not block.is_cells
            return Role.ASIDE if is_stated or is_sentence else None
        if block.length < _PHRASE and (block.is_cells or block.box.tag == "li"):
            return Role.TABLE
        if block.length < _PHRASE and any(other.is_title_link for other in self._following(block)):
            return Role.ALSO_READ  # its label
        if block.text.endswith((":", ",")):
            return Role.BODY
        if block.is_bold and block.length <= _LONGEST_SUBHEADING:
            return Role.SUBHEADING
        if block.continues_paragraph or any(other.continues_paragraph for other in self._following(block)):
            return Role.BODY  # a verse, or a sentence that is wrapped by hand
        is_at_an_end = not self._first < block.index < self._last
        is_doubtful = block.length < _PHRASE or (is_at_an_end and block.box.path != self._surest.box.path)
        is_doubtful = is_doubtful or self._is_in_other_script(block)
        return Role.ASIDE if is_doubtful or self._is_closing_appeal(block) else Role.BODY

    def _label(self, block: Block) -> Label | None:
        label = self._evidence.label(block, self._surest)
        if label == Label.HIDDEN and block.is_prose:  # the rest of a story, behind "Read more"
            is_several = len(block.labelled[0]) > 1 and self._is_kin(block)
            return None if block in self._stated or is_several or self._continues(block) else label
        if label not in (Label.CAPTION, Label.EMBED) and self._is_stated_paragraph(block):
            return None
        if label in (Label.SITE, Label.LINKS, Label.ASIDE) and self._is_swallowed(block, label):
            return None
        # Where every paragraph has its own box, they may all bear the same misleading name.
        is_like_surest = block.box.path == self._surest.box.path and label == self._evidence.label(self._surest)
        return None if is_like_surest or label == Label.BODY else label

    def _is_kin(self, block: Block) -> bool:
        """Whether one of the story's own templates made it."""
        return any(block.index in self._templates.get(path, ()) for path in (block.box.path, block.box.named_path))

    def _is_stated_paragraph(self, block: Block) -> bool:
        is_paragraph = block.is_prose and block.box.path == self._surest.box.path and not block.is_slanted
        return is_paragraph and block in self._stated and self._evidence.label(block) != Label.CAPTION

    def _is_swallowed(self, block: Block, label: Label) -> bool:
        """An advertisement's box, or the like, that is left open takes in the paragraphs after it."""
        family = self._evidence.families.get(block)
        if not (family and block.is_plain and block.box.tag == self._surest.box.tag == "p"):
            return False
        if block.box.parent is not block.labelled[0] or block.labelled[0].parent is not self._core.root:
            return False
        return block in self._stated or (label != Label.ASIDE and len(family.members) > 1 and not self._is_well_stated)

    def _is_slides(self, family: Family) -> bool:
        """Several paragraphs, each with a picture, that say about as much as the core does."""
        if len(family.members) < _MANY_PICTURES or 2 * family.size < self._core.size:
            return False
        start, end = sorted((self._core.members[-1], family.members[0]), key=lambda block: block.index)
        is_next = family is self._core or not self._evidence.is_parted(start, end)
        return is_next and all(map(self._is_slide, family.members))

    def _is_slide(self, block: Block) -> bool:
        card = block.card
        if not (block.is_plain and card.has_picture and len(card) == 2) or self._evidence.is_teaser(block):
            return False
        if block not in self._stated and (self._is_well_stated or self._label(block)):
            return False
        other = next(other for other in self._evidence.blocks[card.start : card.end] if other is not block)
        is_own_heading = other.is_heading and not other.is_link and not card.has_linked_picture
        return is_own_heading or bool(_COUNTER.fullmatch(other.text))

    def _opens_post(self, block: Block) -> bool:
        """A post's own words, where an editor has taken away the quotation marks around it."""
        is_signed = any(other.is_post for other in self._following(block))
        return is_signed and any("twitter.com/hashtag/" in address for address in block.addresses)

    def _is_caption(self, block: Block) -> bool:
        if self._evidence.label(block) == Label.CAPTION:
            return True
        if block.is_prose and block.box.path == self._surest.box.path and not block.repeats_picture:
            # One of the story's own paragraphs may have a picture beside it too.
            is_centred = block.box.is_centred and not self._surest.box.is_centred
            is_named = block.box.names and block.box.names != self._surest.box.names
            is_set_otherwise = block.is_slanted or is_centred or is_named or block.box.tag in ("li", "dd")
            return bool(block.follows_picture and is_set_otherwise) and not has_several_sentences(block.text)
        if block.follows_picture and block.index < self._first and block.box.tag not in ("p", self._surest.box.tag):
            is_lead = block in self._stated or self._evidence.is_described(block) or has_several_sentences(block.text)
            if block.is_prose and block.length <= _LONGEST_SUBHEADING and not (is_lead or block.is_heading):
                return True
        return self._evidence.is_beside_picture(block)

    def _is_set_otherwise(self, block: Block) -> bool:
        return (block.box.tag, block.box.names) != (self._surest.box.tag, self._surest.box.names)

    def _is_stated_opening(self, block: Block) -> bool:
        """Some sites show a story's first paragraph as its summary."""
        is_above = block.index < self._stated_from and has_full_stop(block.text)
        return is_above and block in self._stated and not self._repeats_core(block)

    def _is_linked_title(self, block: Block) -> bool:
        """A title with a full stop looks like a sentence that is linked as a whole."""
        is_unstated = block.index < self._stated_until and block not in self._stated
        is_set_off = block.is_bold or is_unstated or bool(_LABELLED.match(block.text))
        return not block.unlinked.strip("\t.। ") and block is not self._surest and is_set_off

    def _repeats_core(self, block: Block) -> bool:
        return self._wording.holds(block.text, share=0.9)

    def _following(self, block: Block) -> list[Block]:
        return self._evidence.blocks[block.index + 1 : block.index + 2]

    def _heads_own_text(self, heading: Block) -> bool:
        return any(block.is_prose and self._role(block) == Role.BODY for block in self._following(heading))

    def _goes_with_core(self, block: Block) -> bool:
        """For a paragraph of another template that the stated body lacks."""
        is_in_form = any(box.has_control and len(box) < _SMALL_FORM for box in block.box.outwards())
        if block.index < self._stated_until or block.is_heading or is_in_form:
            return False
        if self._continues(block):
            return True
        if block.index < self._first:
            is_digest = block.box.tag == "li" or any(box.tag == "details" for box in block.box.outwards())
            return block.length >= _PHRASE and not is_digest and not block.subject.isdisjoint(self._subject)
        family = self._evidence.families[block]
        if family.is_in_cards or self._is_well_stated:
            return False
        if block.is_plain and len(block.box.wrappers) > 1 and block.box.wrappers == self._surest.box.wrappers:
            return True  # the story's own template, inside one more box such as a paywall's
        if not self._core.root.holds(block):
            return False
        if block.index > self._last:
            return self._overlap(family) >= _SURELY_SAME or self._is_nested_rest(family)
        return self._overlap(family) >= _SAME_SUBJECT or self._is_inset(block, family)

    def _is_nested_rest(self, family: Family) -> bool:
        """Plain paragraphs that close the story in a box of their own, as those for subscribers do."""
        box = family.root
        is_own_box = box.parent is self._core.root and not self._core.root.holds(self._evidence.headline)
        is_bare = all(block.is_plain or block.is_link for block in self._evidence.blocks[box.start : box.end][:3])
        return family.is_passage and is_own_box and is_bare and not (box.has_picture or box.has_control)

    def _is_inset(self, block: Block, family: Family) -> bool:
        """A quotation, or text pasted in with its own boxes, between two of the story's paragraphs."""
        boxes = list(takewhile(lambda box: not box.holds(self._surest), block.box.outwards()))
        if not block.is_plain or any(box.has_picture or box.has_control for box in boxes):
            return False
        if family.is_passage or has_several_sentences(block.text) or any(map(self._is_like_story, boxes)):
            return True
        return len(family.members) == 1 and self._overlap(family) > 0

    def _is_like_story(self, box: Box) -> bool:
        return box.tag == "blockquote" or any(names < box.names for names in self._surest.box.wrappers)

    def _continues(self, block: Block) -> bool:
        """Whether it is one of several paragraphs that go on with the story."""
        family = self._evidence.families.get(block)
        if family is self._core:
            return block.length >= _PHRASE
        if family is None or len(family.members) == 1:
            return bool(family) and self._evidence.statement.is_live and block.card.has_time
        if family.is_in_cards:
            is_under_intro = self._evidence.statement.is_live or len(self._core.members) <= _LONGEST_INTRO
            return is_under_intro and self._evidence.is_updates(family)
        if self._is_well_stated or 2 * family.size < self._core.size:
            return self._overlap(family) >= _SURELY_SAME and family.size >= _SHORTEST_PART
        is_next = 0 < family.members[0].index - self._core.members[0].index <= _NEXT
        if is_next and len(self._core.members) == 1 and len(family.members) > 2 and family.size > self._core.size:
            return True  # the core is only the lead, set apart
        around = family.root.parent
        is_next_door = around in (self._core.root, self._core.root.parent) and around and around.tag not in PAGE
        return self._overlap(family) > (0 if is_next_door else _SAME_SUBJECT)

    def _may_be_second_half(self, block: Block) -> bool:
        family = self._evidence.families.get(block)
        if family is None or len(family.members) == 1 or family.is_in_cards:
            return False
        return self._overlap(family) >= _SURELY_SAME or family.root.parent is self._core.root.parent

    def _overlap(self, family: Family) -> float:
        if family not in self._overlaps:
            shared = len(family.subject & self._subject)
            self._overlaps[family] = shared / max(1, min(len(family.subject), len(self._subject)))
        return self._overlaps[family]

    def _is_closing_note(self, block: Block) -> bool:
        """A disclaimer or a word on the writer, in brackets, in italics or in English."""
        if block.index < self._last or block is self._surest or len(self._core.members) <= 2:
            return False
        is_bracketed = block.text[0] == "(" and ")" not in block.text[:-2]
        is_quoted = block.text[0] in "\"“‘'" or any(box.tag == "blockquote" for box in block.box.outwards())
        is_set_off = (block.is_slanted and not self._surest.is_slanted) or self._is_in_other_script(block)
        return is_bracketed or (is_set_off and not is_quoted and block not in self._stated)

    def _is_in_other_script(self, block: Block) -> bool:
        return is_latin(block.text) != is_latin(self._surest.text)

    def _is_closing_appeal(self, block: Block) -> bool:
        """Such as "Follow us for the latest news", which sites add to the story's own paragraphs."""
        if block.length > _LONGEST_APPEAL or block is self._surest:
            return False
        if any(map(_FOLLOW_US.search, block.addresses)):
            return True
        is_last = block.index >= self._last and len(self._core.members) > 2
        if is_last and self._is_in_other_script(block) and not has_stop(block.text):
            return True  # the headline again, in English for search engines
        if is_last and len(block.fronts) >= _MANY_LINKS and block not in self._stated:
            return True
        is_added = self._is_well_stated and block.index > self._stated_until and block not in self._stated
        return is_added and (bool(block.fronts) or block.is_bold or not has_stop(block.text))
