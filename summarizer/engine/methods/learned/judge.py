"""A model's reading of one document, which the choice of sentences and the checks on it share."""

from functools import cached_property

from summarizer.engine.document import Document
from summarizer.engine.methods.learned.clues import Marks, read_clues
from summarizer.engine.methods.learned.judgement import Judgement
from summarizer.engine.methods.learned.model import Model
from summarizer.engine.methods.learned.story import passages_of


class Judge:
    """A passage is judged when it is first asked about: a short extract of a long text needs only a few."""

    def __init__(self, document: Document, model: Model) -> None:
        self.document, self.model = document, model
        self.passages = list(passages_of(document))
        self._judgements: dict[int, Judgement] = {}

    @cached_property
    def marks(self) -> Marks:
        return Marks(self.document)

    def judgement(self, number: int) -> Judgement:
        if number not in self._judgements:
            story = self.passages[number]
            clues = read_clues(story, self.marks, self.model.merit.lexicon)
            self._judgements[number] = Judgement.of(story, clues, self.model.reader)
        return self._judgements[number]
