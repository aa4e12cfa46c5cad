"""What each beat of a tale is worth to a short telling. The weights are set by reading, and none is fitted."""

from collections.abc import Sequence

import numpy as np

from summarizer.engine.document import Document
from summarizer.engine.languages import Kind
from summarizer.engine.leaning import leaning_sentences
from summarizer.engine.messages import Message
from summarizer.engine.methods.telling.beats import Beat, Voice
from summarizer.engine.words import Flags, Floats, Integers
from summarizer.engine.words.phrases import phrases, sentences_with

WHO = Message("Names a main character")
_THEME = Message("Has the words that run through the tale")
_TURN = Message("Marks a turn of events")
_SCENE = Message("Opens a scene")
_SPOKEN = Message("Is dialogue or a fragment")
NO_EVENT = Message("Describes or comments, and tells no event")
_LENGTH = Message("Is very short or very long")
_AGAIN = Message("Is a refrain")

_VOICE_COSTS = np.array([0, 1.3, 2.5, 5])  # by Voice
_CAST = 4
_SUBJECT = 3  # words; these languages open a sentence with the one who acts
_SHORT, _LONG = 8, 22  # words
_MOST_COMMENT = 0.35  # of the narration
_ENTRANCE = 0.8  # for the narration that first names a main character


class Plot:
    """Each array has one item a beat."""

    def __init__(self, document: Document, beats: Sequence[Beat]) -> None:
        self.document, self.beats, words = document, beats, document.words
        self.voices = np.array([beat.voice for beat in beats])
        self.firsts = np.array([beat.sentences[0] for beat in beats])
        self._of_sentence = np.full(len(document.sentences), len(beats))  # one past the last, for all but prose
        for n, beat in enumerate(beats):
            self._of_sentence[beat.sentences] = n
        self._of_word = self._of_sentence[words.sentence_ids]
        self._is_early = np.arange(len(words.keys)) - np.array(words.bounds)[words.sentence_ids] < _SUBJECT
        self._is_content = words.is_content & ~words.of_kind(Kind.NUMBER) & (self._of_word < len(beats))
        self.sizes = self.total(words.sentence_lengths)
        self.cast = self._find_cast()

    def total(self, of_sentences: Flags | Floats | Integers) -> Floats:
        return np.bincount(self._of_sentence, of_sentences, len(self.beats) + 1)[:-1].astype(np.float64)

    def worth(self) -> dict[Message, Floats]:
        return {
            WHO: self._who(),
            _THEME: self._theme(),
            _TURN: 0.7 * (self.total(sentences_with(self.document.words, "turning_phrases")) > 0),
            _SPOKEN: -_VOICE_COSTS[self.voices],
            NO_EVENT: -np.maximum(1.0 * self._comments(), 0.6 * self._states()),
            _SCENE: 0.4 * self._scenes(),
            _LENGTH: -2.4 * np.maximum(0, 1 - self.sizes / min(_SHORT, np.median(self.sizes)))
            - 0.07 * np.maximum(0, self.sizes - _LONG),
            _AGAIN: -1.5 * self._refrains(),
        }

    def leaning(self) -> Floats:
        """How much each needs the one before: "he" or "but" at the start, or less so a pronoun soon after."""
        words = self.document.words
        pronouns = phrases(words.language, "leaning_pronouns").first_words | words.language.keys("tale_pointers")
        points = np.fromiter(map(pronouns.__contains__, words.keys), bool, len(words.keys)) & self._is_early
        leans = np.maximum(leaning_sentences(self.document), 0.6 * (words.per_sentence(points) > 0))
        return leans[self.firsts]

    def subjects(self) -> Integers:
        """Which of the cast was last named, by the end of each beat; -1 before any is."""
        subjects = np.full(len(self.beats), -1)
        for n, stem in reversed(list(enumerate(self.cast))):
            subjects[self._holding(self.document.words.stem_ids == stem)] = n
        return subjects[np.maximum.accumulate(np.where(subjects >= 0, np.arange(len(subjects)), 0))]

    def progress(self) -> Floats:
        """How much is told before each beat, and in all. Talk tells little; the opening and the end tell most."""
        told = self.sizes * np.where(self.voices == Voice.NARRATION, 1, 0.3)
        place = (told.cumsum() - told / 2) / told.sum()
        return np.append(0, (told * (1 + np.exp(-place / 0.1) + 4 * np.exp((place - 1) / 0.05))).cumsum())

    def _states(self) -> Flags:
        return self.total(sentences_with(self.document.words, "state_verbs")) > 0

    def _scenes(self) -> Flags:
        """The beats that open a paragraph of several."""
        paragraphs = np.array([self.document.sentences[n].paragraph for n in self.firsts])
        return (np.diff(paragraphs, prepend=-1) > 0) & (np.bincount(paragraphs)[paragraphs] > 2)

    def _comments(self) -> Flags:
        """Narration in the present tense, if the tale is told in the past."""
        words, is_narration = self.document.words, self.voices == Voice.NARRATION
        endings = tuple(words.language.keys("present_endings"))
        is_present = is_narration & [words.keys[words.bounds[n + 1] - 1].endswith(endings) for n in self.firsts]
        return is_present & (is_present.sum() < _MOST_COMMENT * is_narration.sum())

    def _holding(self, of_words: Flags) -> Flags:
        return self.total(self.document.words.per_sentence(of_words)) > 0

    def _find_cast(self) -> dict[int, float]:
        """The stems that the narration most often opens with, each with its share of the first one's part."""
        words, in_title = self.document.words, self.document.is_headline_word
        in_title = np.bincount(words.stem_ids, in_title)[words.stem_ids] > 0
        is_told = np.append(self.voices <= Voice.SPEECH, False)[self._of_word]
        may_be = self._is_content & (words.is_noun | words.is_name | in_title)
        uses = may_be * (0.2 + is_told * self._is_early) * (1 + 0.5 * words.is_name + 0.5 * in_title)
        parts = np.bincount(words.stem_ids, uses)
        best = (-parts).argsort(kind="stable")[:_CAST].tolist()
        return {stem: float(parts[stem] / parts[best[0]]) for stem in best if parts[stem] > 0}

    def _who(self) -> Floats:
        named, entrances = np.zeros(len(self.beats)), np.zeros(len(self.beats))
        for stem, part in self.cast.items():
            holds = self._holding(self.document.words.stem_ids == stem)
            named += part * holds
            entrances[(holds & (self.voices == Voice.NARRATION)).nonzero()[0][:1]] += _ENTRANCE * part
        return np.minimum(named, 1.3) + np.minimum(entrances, 1)

    def _theme(self) -> Floats:
        """From 0 to 1.5, by how many of its words come back elsewhere."""
        words = self.document.words
        stems = len(words.stem_numbers)
        beats, held = np.divmod(np.unique((self._of_word * stems + words.stem_ids)[self._is_content]), stems)
        weights = np.log(np.maximum(1, np.bincount(held, minlength=stems)))
        weights[words.stem_ids[self.document.is_headline_word]] += 1
        theme = np.bincount(beats, weights[held], len(self.beats)) / np.sqrt(self.sizes + _SHORT)
        return 1.5 * theme / max(theme.max(), 1e-9)

    def _refrains(self) -> Floats:
        """The share of its pairs of words that came before, where that is most of them."""
        words = self.document.words
        pairs = words.stem_ids[:-1] * len(words.stem_numbers) + words.stem_ids[1:]
        is_old = np.append(np.ones(len(pairs), bool), False)
        is_old[np.unique(pairs, return_index=True)[1]] = False
        shares = self.total(words.per_sentence(is_old)) / self.sizes
        return np.where(shares > 0.5, shares, 0)
