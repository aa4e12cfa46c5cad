"""The core of the story: the family of paragraphs, made by one template, that the most evidence points to."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from summarizer.formats.webpage.blocks import PAGE, Block, Box
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.lines import TITLE
from summarizer.formats.webpage.statements import Statement
from summarizer.formats.webpage.wording import Wording, has_several_sentences, share_in, subject_of, trails_off

_MENU, _LIST = 12, 3  # links of any kind, and links to other stories
_SMALL_CARD = 6  # blocks
_FULL_PARAGRAPH = 20  # words
_LONGEST_NAME, _LONGEST_SIGNATURE, _LONGEST_CAPTION, _LONGEST_TEASER = 2, 5, 45, 70  # words
# How much each sign multiplies a paragraph's weight.
_STATED, _CALLED_BODY, _DESCRIBED = 6, 3, 2
_PICTURED, _CALLED_OTHER, _TEASER, _ABOVE_HEADLINE, _IN_CARDS = 0.3, 0.1, 0.1, 0.2, 0.4
_OFF_SUBJECT = 0.1
_HALVING_PROSE, _HALVING_LINKS = 1000, 20  # characters and links between the headline and a family


@dataclass(eq=False)
class Family:
    headline: Block | None
    members: list[Block] = field(default_factory=list)

    @cached_property
    def subject(self) -> set[str]:
        return set().union(*(block.subject for block in self.members))

    @cached_property
    def size(self) -> int:
        return sum(len(block.text) for block in self.members)

    @cached_property
    def is_passage(self) -> bool:
        """Running text, as against a row of titles or prices."""
        is_full = any(block.length >= _FULL_PARAGRAPH or has_several_sentences(block.text) for block in self.members)
        return is_full and len(self.members) > 1

    @cached_property
    def is_in_cards(self) -> bool:
        """Each paragraph has a name, a title or a time beside it, as comments and live updates have."""
        # A paragraph that is alone in its box has the box of the whole story for a card.
        cards = {block.card for block in self.members}
        cards -= {outer for card in cards if card.parent for outer in card.parent.outwards()}
        return len(cards) > max(1, 0.6 * len(self.members))

    @cached_property
    def is_timed(self) -> bool:
        return 2 * sum(block.card.has_time for block in self.members) > len(self.members)

    @cached_property
    def root(self) -> Box:
        first, last = self.members[0], self.members[-1]
        around = [box for box in first.box.outwards() if box.holds(last)]
        inner = next(box for box in around if box.parent is None or box.path != box.parent.path)
        # Text pasted from mail comes in bare boxes, nested to any depth.
        named = next(box for box in around if box.parent is None or box.named_path != box.parent.named_path)
        return inner if named.tag in PAGE or (named.holds(self.headline) and named.tag != "article") else named


class Evidence:
    """What is known of a page's blocks before its story is found."""

    def __init__(self, blocks: list[Block], headline: Block | None, statement: Statement, stated: Wording) -> None:
        self.blocks, self.headline, self.statement = blocks, headline, statement
        self.stated = {block for block in blocks if stated.holds(block.text)}
        self.announced = subject_of(headline.text if headline else " ".join(statement.titles[:1]))
        self._description, self._stated_body = Wording(statement.description), stated
        # How many of each come before a block.
        self._links = [0, *accumulate(block.is_link for block in blocks)]
        self._title_links = [0, *accumulate(block.is_title_link and block.leads_away for block in blocks)]
        self._prose = [0, *accumulate(len(block.text) * block.is_prose for block in blocks)]
        around = [box for box in headline.box.outwards() if self._has_prose(box)] if headline else []
        self._headlines = [0, *accumulate(block.box.tag == "h1" or self._heads_next(block, around) for block in blocks)]
        self._article = next((box for box in around if box.tag == "article"), None)
        if self._article and self._goes_on_in_twin(self._article):
            self._article = None  # the story is cut into several
        self.families = self._group()
        self.updates = set(filter(self._is_updates, set(self.families.values())))

    def core(self) -> Family | None:
        return max(dict.fromkeys(self.families.values()), key=self._weight, default=None)

    def label(self, block: Block, inside: Block | None = None) -> Label | None:
        """A box that holds the headline, or a block known to be `inside` the story, is not what it calls itself."""
        for box in block.labelled:
            if box.label == Label.BODY or not (box.holds(self.headline) or box.holds(inside)):
                return box.label
        return None

    def is_teaser(self, block: Block) -> bool:
        """A line or two about another story, with the link to it."""
        card = block.card
        if not block.unlinked.strip() or (trails_off(block.text) and block.addresses):
            return True
        if len(card) > _SMALL_CARD or card.holds(self.headline) or block.length > _LONGEST_TEASER:
            return False
        others = self._others(card, block)
        frame = card.parent if card.parent and len(card.parent) == len(card) else card
        is_update = card.has_time and self.statement.is_live and not frame.has_linked_picture
        if is_update or any(other.is_prose for other in others):
            return False
        return any(other.is_title_link and other.leads_away and other.index < block.index for other in others)

    def is_beside_picture(self, block: Block) -> bool:
        """Alone with a picture in a box of their own, but for a credit."""
        is_story = has_several_sentences(block.text) and (block in self.stated or self.is_described(block))
        if block.length > _LONGEST_CAPTION or block.is_heading or is_story:
            return False
        if block.repeats_picture or (block.follows_picture and block.is_slanted):
            return True
        frame = next((box for box in block.box.outwards() if box.has_picture or len(box) > 2), None)
        if frame is None or len(frame) > 2 or frame.holds(self.headline) or (frame.tag == "p" and block.is_prose):
            return False
        return not any(other.is_prose and other.length > 6 for other in self._others(frame, block))

    def is_described(self, block: Block) -> bool:
        """Most sites describe a story by its opening words."""
        return self._description.holds(block.text[:100])

    def opens_as_stated(self, block: Block) -> bool:
        """Even a stated body that is cut short has the story's opening words."""
        return self._stated_body.holds(block.text[:100]) or self.is_described(block)

    def has_link(self, box: Box) -> bool:
        return self._links[box.end] > self._links[box.start]

    def is_parted(self, first: Block, second: Block) -> bool:
        """Whether a menu or a list of other stories stands between two blocks, or the story's end does."""
        links, titles = (before[second.index] - before[first.index] for before in (self._links, self._title_links))
        return links >= _MENU or titles >= _LIST or self.ends_between(first, second)

    def ends_between(self, first: Block, second: Block) -> bool:
        """At another story's headline, or where its <article> does."""
        if self._article is not None and self._article.holds(first) != self._article.holds(second):
            return True
        return self._headlines[second.index + 1] > self._headlines[first.index + 1]

    def _is_updates(self, family: Family) -> bool:
        """Whether its cards are a live page's."""
        is_timed = len(family.members) > 2 and family.is_timed and not self._is_signed(family)
        return (self.statement.is_live or is_timed) and not self._is_teasers(family)

    def _heads_next(self, block: Block, around: list[Box]) -> bool:
        """The headline's template, used again after the story's box has closed, heads a story that was loaded below."""
        if not (self.headline and around and block.index >= around[0].end and block.is_heading):
            return False
        if block.box.path != self.headline.box.path or block.length < TITLE or self.statement.is_live:
            return False
        # A subheading shares its box with its paragraphs, or the stated body goes on under it.
        under = [other for other in self.blocks[block.index + 1 : block.index + _MENU] if other.is_prose]
        return not any(other.box.path == block.box.path or other in self.stated for other in under)

    def _is_signed(self, family: Family) -> bool:
        """Whether its cards bear various names, as comments do."""
        cards = {block.card for block in family.members if len(block.card) <= _SMALL_CARD}
        # An update opens with its time or its heading, and a comment with its writer.
        openings = [self.blocks[card.start : card.start + 2] for card in cards if len(card) > 2]
        if 2 * sum(time.is_stamp and _may_be_name(first) for first, time in openings) > len(cards):
            return True
        others = (block for card in cards for block in self.blocks[card.start : card.end])
        names = {b.text for b in others if b.length <= _LONGEST_NAME and not (b.is_prose or b.is_stamp)}
        return len(names) >= max(3, len(cards))

    def _is_teasers(self, family: Family) -> bool:
        return 2 * sum(map(self.is_teaser, family.members)) > len(family.members)

    def _others(self, box: Box, block: Block) -> list[Block]:
        return [other for other in self.blocks[box.start : box.end] if other is not block]

    def _goes_on_in_twin(self, article: Box) -> bool:
        following = self.blocks[article.end : article.end + 1]
        return any(block.is_plain and block.box.path == article.path for block in following)

    def _has_prose(self, box: Box) -> bool:
        return self._prose[box.end] - self._prose[box.start] > 150

    def _group(self) -> dict[Block, Family]:
        latest: dict[int, Family] = {}
        families = {}
        others = [block for block in self.blocks if block is not self.headline and not block.is_link]
        for block in [block for block in others if block.is_prose] or others:  # a notice or a verse may have no stops
            family = latest.get(block.box.path)
            if not family or not self._goes_on(family.members[-1], block):
                family = latest[block.box.path] = Family(self.headline)
            family.members.append(block)
            families[block] = family
        return families

    def _goes_on(self, last: Block, block: Block) -> bool:
        """The same template may also make the page's footer, or the story that is loaded below."""
        if self.headline and last.index < self.headline.index < block.index:
            return False
        if last.card is block.card or {last, block} <= self.stated or not self.is_parted(last, block):
            return True
        shared = next(box for box in last.box.outwards() if box.holds(block))
        is_own_box = shared is self._article or shared.tag == "main" or not shared.holds(self.headline)
        return is_own_box and shared.tag not in PAGE and not self.ends_between(last, block)

    def _weight(self, family: Family) -> float:
        weight = sum(map(self._weight_of_block, family.members))
        weight *= _OFF_SUBJECT + share_in(self.announced, family.subject)
        if any(map(self.is_described, family.members[:2])):
            weight *= _DESCRIBED
        if family.is_in_cards and family not in self.updates:
            weight *= _TEASER if self._is_teasers(family) else _IN_CARDS
        start, end = sorted((self.headline.index if self.headline else 0, family.members[0].index))
        prose, links = (before[end] - before[start] for before in (self._prose, self._links))
        weight /= 1 + prose / _HALVING_PROSE + links / _HALVING_LINKS
        is_above = self.headline and family.members[0].index < self.headline.index
        return weight * _ABOVE_HEADLINE if is_above else weight

    def _weight_of_block(self, block: Block) -> float:
        label = self.label(block)
        weight: float = len(block.text) * (_STATED if block in self.stated else 1)
        if label and label != Label.CAPTION:
            weight *= _CALLED_BODY if label == Label.BODY else _CALLED_OTHER
        if self.is_teaser(block):
            return weight * _TEASER
        return weight * _PICTURED if label == Label.CAPTION or self.is_beside_picture(block) else weight


def _may_be_name(block: Block) -> bool:
    return block.length <= _LONGEST_SIGNATURE and not (block.is_prose or block.is_stamp or block.is_heading)
