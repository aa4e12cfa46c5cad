"""How far the story is known to reach, and what else is sure of it once its core is found."""

from summarizer.formats.webpage.blocks import PAGE, Block
from summarizer.formats.webpage.core import Evidence, Family
from summarizer.formats.webpage.labels import Label
from summarizer.formats.webpage.wording import Wording, is_latin, subject_of, trails_off

PHRASE = 6  # words; a line with fewer and no stop is a label
_ENDS = 1200  # characters; the whole of a long story shares words with any passage
_WELL_STATED = 0.7  # of the core


class Extent:
    def __init__(self, evidence: Evidence, core: Family) -> None:
        self.evidence, self.core = evidence, core
        stated = [block for block in core.members if block in evidence.stated]
        self.stated = evidence.stated if stated else set()  # else it is some other story's body
        self.stated_from, self.stated_until = (stated[0].index, stated[-1].index) if stated else (-1, -1)
        is_whole = not trails_off(evidence.statement.body)
        self.is_well_stated = is_whole and sum(len(block.text) for block in stated) >= _WELL_STATED * core.size
        self.surest = max(stated or core.members, key=lambda b: (evidence.label(b) != Label.EMBED, len(b.text)))
        text = " ".join(block.text for block in core.members)
        self.subject = subject_of(f"{text[:_ENDS]} {text[-_ENDS:]}") | evidence.announced
        self._wording, self._is_latin = Wording(text), is_latin(text)
        self._overlaps: dict[Family, float] = {}
        self.first, self.last = core.members[0].index, core.members[-1].index
        self._templates: dict[int, range] = {}
        self.take_in(core)

    def take_in(self, family: Family) -> None:
        """A story may be set in several templates, as when its second half is behind a paywall."""
        first, root = family.members[0], family.root
        path = first.box.path if root.tag in PAGE else first.box.named_path
        known = self._templates.get(path, range(root.start, root.end))
        self._templates[path] = range(min(known.start, root.start), max(known.stop, root.end))
        self.first, self.last = min(self.first, first.index), max(self.last, family.members[-1].index)

    def is_kin(self, block: Block) -> bool:
        """Whether one of the story's own templates made it."""
        return any(block.index in self._templates.get(path, ()) for path in (block.box.path, block.box.named_path))

    def overlap(self, family: Family) -> float:
        if family not in self._overlaps:
            shared = len(family.subject & self.subject)
            self._overlaps[family] = shared / max(1, min(len(family.subject), len(self.subject)))
        return self._overlaps[family]

    def repeats_core(self, block: Block) -> bool:
        return self._wording.holds(block.text, share=0.9)

    def is_in_other_script(self, block: Block) -> bool:
        return is_latin(block.text) != self._is_latin

    def preceding(self, block: Block) -> list[Block]:
        return self.evidence.blocks[max(0, block.index - 1) : block.index]

    def following(self, block: Block) -> list[Block]:
        return self.evidence.blocks[block.index + 1 : block.index + 2]
