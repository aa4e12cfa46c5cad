"""Which blocks around the core belong to the story, and as what.

A sentence near the story is not dropped on a doubt. It is kept as an aside, which the extract passes over and the
editor can still choose.
"""

from collections import Counter

from summarizer.engine.document import Role
from summarizer.formats.webpage.blocks import Block, Kept
from summarizer.formats.webpage.captions import is_caption
from summarizer.formats.webpage.core import Evidence, Family
from summarizer.formats.webpage.endings import is_closing_appeal, with_endings_marked
from summarizer.formats.webpage.extent import PHRASE, Extent
from summarizer.formats.webpage.labels import THE_SITES, Label
from summarizer.formats.webpage.passages import (
    goes_with_core,
    is_folded_rest,
    is_swallowed,
    may_be_second_half,
    sells_nothing,
)
from summarizer.formats.webpage.pointers import heads_other_story, is_linked_title, is_trail, points_away
from summarizer.formats.webpage.slides import is_sections, is_slides
from summarizer.formats.webpage.wording import has_full_stop

_LONGEST_SUBHEADING = 20  # words
_LARGEST_CARD = 8  # blocks


class Story:
    def __init__(self, evidence: Evidence, core: Family) -> None:
        self._evidence, self._core = evidence, core
        self._extent = Extent(evidence, core)
        captions = sum(evidence.label(block) == Label.CAPTION for block in core.members)
        self._is_gallery = 2 * captions > len(core.members)  # they are its story
        families = set(evidence.families.values())
        self._slides = {each for each in families if is_slides(each, self._extent) or is_sections(each, self._extent)}
        body = Counter(evidence.families.get(block) for block, role in self.blocks() if role == Role.BODY)
        for family, paragraphs in body.items():
            if family and paragraphs > 1:
                self._extent.take_in(family)

    def blocks(self) -> list[Kept]:
        kept = [Kept(block, role) for block in self._near() if (role := self._role(block))]
        kept = with_endings_marked(kept, self._extent)
        last_body = max((block.index for block, role in kept if role == Role.BODY), default=0)
        trailing = (Role.SUBHEADING, Role.ALSO_READ, Role.DATELINE)
        return [
            Kept(block, role)
            for block, role in kept
            if block.index <= last_body or role not in trailing or (block.is_prose and self._extent.is_kin(block))
        ]

    def _near(self) -> list[Block]:
        """From the headline to where the page turns to other things."""
        evidence, headline = self._evidence, self._evidence.headline
        start = min(self._core.root.start, self._extent.first)
        if headline and headline.index < self._extent.first:
            above = evidence.blocks[headline.index : self._extent.first]
            start = max(block.index for block in above if block.text == headline.text) + 1
        near, latest = evidence.blocks[start : self._extent.last + 1], evidence.blocks[self._extent.last]
        for block in evidence.blocks[self._extent.last + 1 :]:
            is_own = self._extent.is_kin(block) or (block in self._extent.stated and block.is_prose)
            is_resumed = may_be_second_half(block, self._extent) and not evidence.ends_between(latest, block)
            if is_own or is_resumed or not evidence.is_parted(latest, block):
                near.append(block)
                latest = block if block.is_prose and self._role(block) == Role.BODY else latest
        return [block for block in near if block is not headline]

    def _role(self, block: Block) -> Role | None:
        is_within = self._extent.first <= block.index <= self._extent.last or self._extent.is_kin(block)
        is_beside = is_within or self._core.root.holds(block)
        label = self._label(block)
        if block.is_post or label == Label.EMBED or self._opens_post(block):
            return Role.EMBED if is_beside else None
        if block.is_link:
            if block.is_heading and self._heads_own_text(block) and not heads_other_story(block, label):
                return Role.SUBHEADING
            return Role.ALSO_READ if is_within and block.is_title_link and label not in THE_SITES else None
        if is_trail(block, self._extent):
            return None
        if block.is_stamp:
            return Role.DATELINE if is_within else None
        if label in (*THE_SITES, Label.HIDDEN, Label.LINKS, Label.ASIDE):
            may_be_misnamed = label in (Label.HIDDEN, Label.ASIDE) and not self._evidence.is_teaser(block)
            is_in_reach = is_beside or may_be_misnamed or block in self._extent.stated
            return Role.ASIDE if block.is_prose and block.length >= PHRASE and is_in_reach else None
        if self._evidence.families.get(block) in self._slides:
            return Role.BODY
        if is_caption(block, self._extent) and not self._is_gallery and not self._is_stated_paragraph(block):
            return Role.CAPTION if (is_beside or block.index < self._extent.first) and block.length > 2 else None
        is_deck = label == Label.DECK and block.length >= PHRASE and not (block.is_heading and is_within)
        if is_deck and not (self._is_stated_opening(block) or self._is_stated_inset(block)):
            return None if self._extent.repeats_core(block) and not is_within else Role.ASIDE
        if is_within and points_away(block, self._extent):
            return Role.ALSO_READ
        if block in self._evidence.families:
            return self._role_of_prose(block, is_within)
        if block.is_heading:
            return self._role_of_heading(block, is_within)
        return self._role_of_phrase(block, is_beside)

    def _role_of_prose(self, block: Block, is_within: bool) -> Role | None:
        if self._extent.is_kin(block) or self._evidence.families[block] is self._core:
            if is_closing_appeal(block, self._extent) or is_linked_title(block, self._extent):
                return Role.ALSO_READ
            is_unstated_above = block.index < self._extent.stated_from and block not in self._extent.stated
            return Role.ASIDE if is_unstated_above and self._is_set_otherwise(block) else Role.BODY
        if not is_within and self._extent.repeats_core(block):
            return None
        if self._evidence.is_teaser(block):
            return Role.ALSO_READ if is_within else None
        if block in self._extent.stated or goes_with_core(block, self._extent):
            return Role.BODY
        if not is_within and block.length < PHRASE:
            return None
        return Role.SUBHEADING if block.is_heading and is_within else Role.ASIDE

    def _role_of_heading(self, block: Block, is_within: bool) -> Role | None:
        if block.box.tag == "h1" and self._extent.is_kin(block):
            return Role.BODY  # it may head a second story, which the engine can tell
        if self._is_stated_opening(block):
            return Role.BODY
        if self._heads_first_update(block):
            return Role.SUBHEADING
        if block.index < self._extent.first:  # a standfirst, or a label such as "In detail"
            return Role.ASIDE if block.length > 1 and not self._extent.repeats_core(block) else None
        return Role.SUBHEADING if is_within or self._heads_own_text(block) else None

    def _role_of_phrase(self, block: Block, is_beside: bool) -> Role | None:
        is_stated = block in self._extent.stated
        if block.box.tag == "tr" and block.is_cells:
            return Role.TABLE if is_beside or is_stated else None
        if is_beside and self._names_speaker(block):
            return Role.BODY
        if self._titles_card(block):
            return Role.SUBHEADING
        if not self._extent.is_kin(block):
            is_sentence = is_beside and block.length >= PHRASE and not block.is_cells
            return Role.ASIDE if is_stated or is_sentence else None
        if block.length < PHRASE and (block.is_cells or block.box.tag == "li"):
            return Role.TABLE
        if block.is_bold and block.length <= _LONGEST_SUBHEADING:
            return Role.SUBHEADING
        if block.text.endswith((":", ",", '"', "”")):  # what leads into a quotation, or a short one
            return Role.BODY
        if block.continues_paragraph or any(other.continues_paragraph for other in self._extent.following(block)):
            return Role.BODY  # a verse, or a sentence that is wrapped by hand
        is_doubtful = block.length < PHRASE or self._extent.is_in_other_script(block)
        return Role.ASIDE if is_doubtful or is_closing_appeal(block, self._extent) else Role.BODY

    def _label(self, block: Block) -> Label | None:
        label = self._evidence.label(block, self._extent.surest)
        if label == Label.HIDDEN and block.is_prose:
            return None if is_folded_rest(block, self._extent) else label
        if label == Label.HIDDEN and (block.is_bold or block.is_heading):  # a subheading in that rest
            under = [other for other in self._extent.following(block) if block.labelled[0].holds(other)]
            if any(other.is_prose and not self._label(other) for other in under):
                return None
        if label not in (Label.CAPTION, Label.EMBED) and self._is_stated_paragraph(block):
            return None
        if label in (*THE_SITES, Label.LINKS, Label.ASIDE) and is_swallowed(block, label, self._extent):
            return None
        if label == Label.ADVERT and sells_nothing(block, self._extent):
            return None
        # Where every paragraph has its own box, they may all bear the same misleading name.
        surest = self._extent.surest
        return None if block.box.path == surest.box.path and label == self._evidence.label(surest) else label

    def _is_stated_paragraph(self, block: Block) -> bool:
        is_paragraph = block.is_prose and block.box.path == self._extent.surest.box.path and not block.is_slanted
        return is_paragraph and block in self._extent.stated and self._evidence.label(block) != Label.CAPTION

    def _opens_post(self, block: Block) -> bool:
        """A post's own words, where an editor has taken away the quotation marks around it."""
        is_signed = any(other.is_post for other in self._extent.following(block))
        return is_signed and any("twitter.com/hashtag/" in address for address in block.addresses)

    def _titles_card(self, block: Block) -> bool:
        """An update's or a fact box's title, in no heading. A writer's name there would share no word with its text."""
        if (
            not 2 < block.length <= _LONGEST_SUBHEADING
            or self._extent.is_kin(block)
            or block.card.holds(self._evidence.headline)
        ):
            return False
        under = [other for other in self._extent.following(block) if other.card is block.card]
        is_own_box = len(block.card) <= _LARGEST_CARD and block.card is not self._core.root
        return is_own_box and any(block.subject & other.subject for other in under) and self._heads_own_text(block)

    def _names_speaker(self, block: Block) -> bool:
        """After a dash, in one box with a quotation."""
        if block.text[0] not in "-–—" or len(block.card) != 2:
            return False
        above = self._extent.preceding(block)
        return any(other.card is block.card and other.is_prose and self._role(other) == Role.BODY for other in above)

    def _is_set_otherwise(self, block: Block) -> bool:
        return (block.box.tag, block.box.names) != (self._extent.surest.box.tag, self._extent.surest.box.names)

    def _is_stated_opening(self, block: Block) -> bool:
        """Some sites show a story's first paragraph as its summary."""
        is_above = block.index < self._extent.stated_from and has_full_stop(block.text)
        return is_above and block in self._extent.stated and not self._extent.repeats_core(block)

    def _is_stated_inset(self, block: Block) -> bool:
        """A summary stands above a story, so one in the middle is a paragraph that is set off."""
        is_among = self._extent.stated_from < block.index and block in self._extent.stated
        return is_among and block.is_plain and block.box.tag == "p" and not self._extent.repeats_core(block)

    def _heads_first_update(self, heading: Block) -> bool:
        """Only the others of its template, which stand among the story, tell it from a standfirst."""
        if heading.index != self._extent.first - 1 or self._extent.is_kin(heading):
            return False
        among = self._evidence.blocks[self._extent.first : self._extent.last]
        return any(other.is_heading and other.box.path == heading.box.path for other in among)

    def _heads_own_text(self, heading: Block) -> bool:
        return any(block.is_prose and self._role(block) == Role.BODY for block in self._extent.following(heading))
