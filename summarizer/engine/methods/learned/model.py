"""The fitted arrays and their file. The shipped model and a desk's profile are the same kind of file."""

import io
import zlib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.messages import InputError
from summarizer.engine.methods.learned import wording
from summarizer.engine.methods.learned.clues import PAIR_CLUES, SENTENCE_CLUES
from summarizer.engine.methods.learned.features import FORM_FEATURES, SENTENCE_FEATURES, read_features
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.network import Network, sigmoid
from summarizer.engine.methods.learned.story import Story
from summarizer.engine.methods.learned.tastes import TASTES
from summarizer.engine.methods.learned.verdicts import LINKS, Verdict
from summarizer.engine.words import Floats

MODEL_FILE = Path(__file__).with_name("model.npz")
_CACHED_PROFILES = 16
_NETWORKS = {  # how many inputs and outputs each has
    "forms": (FORM_FEATURES, 1),
    "sentences": (SENTENCE_FEATURES, 1),
    "verdicts": (SENTENCE_CLUES, Verdict.COUNT),
    "links": (PAIR_CLUES + 2 * SENTENCE_CLUES, LINKS),
    "repeats": (PAIR_CLUES + 2 * SENTENCE_CLUES, 1),
}


@dataclass(frozen=True)
class Merit:
    """How much of a sentence a written summary would use. It is fitted on such summaries."""

    lexicon: Lexicon
    of_forms: Network  # the chance that a summary uses a word
    of_sentences: Network

    def __call__(self, story: Story) -> Floats:
        """Each sentence's merit less the story's mean, so that the stories of a page compare."""
        features = read_features(story, self.lexicon)
        chances = sigmoid(self.of_forms(features.form_table())[:, 0])
        merits = self.of_sentences(features.sentence_table(chances))[:, 0].astype(np.float64)
        return merits - merits.sum() / len(merits)


@dataclass(frozen=True)
class Reader:
    """What an editor would say of each sentence and each pair. It is fitted on labelled readings."""

    wording: NDArray[np.int8]
    of_sentences: Network  # its outputs are those of Verdict
    of_links: Network
    of_repeats: Network


@dataclass(frozen=True)
class Model:
    merit: Merit
    reader: Reader
    tastes: Floats  # all 0, except in a desk's profile

    def networks(self) -> dict[str, Network]:
        merit, reader = self.merit, self.reader
        networks = merit.of_forms, merit.of_sentences, reader.of_sentences, reader.of_links, reader.of_repeats
        return dict(zip(_NETWORKS, networks, strict=True))

    def to_bytes(self) -> bytes:
        arrays = {"version": np.array(ANALYSER_VERSION), "tastes": self.tastes, "wording": self.reader.wording}
        arrays |= {"hashes": self.merit.lexicon.hashes, "values": self.merit.lexicon.values}
        for name, network in self.networks().items():
            arrays |= {f"{name}_{part}": array for part, array in network._asdict().items()}
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, **arrays)
        return file.getvalue()


def load_model(profile: str | Path | bytes | None = None) -> Model:
    if profile is None:
        return _shipped()
    if isinstance(profile, bytes):
        return _from_bytes(profile)
    try:
        return _from_bytes(Path(profile).read_bytes())
    except OSError as error:
        raise InputError(
            "The profile “%(path)s” cannot be read (%(reason)s). Check its path.", path=profile, reason=error.strerror
        ) from None


@cache
def _shipped() -> Model:
    return _from_bytes(MODEL_FILE.read_bytes())


@lru_cache(_CACHED_PROFILES)
def _from_bytes(content: bytes) -> Model:
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(content), allow_pickle=False) as file:
            arrays = dict(file)
        if arrays["version"].item() > ANALYSER_VERSION:
            raise InputError("This profile was fitted by a newer version of IndSum. Fit it again.")
        if arrays["version"].item() < ANALYSER_VERSION:  # its networks read other features, but its tastes still hold
            model = replace(_shipped(), tastes=arrays["tastes"])
        else:
            networks = [Network(*(arrays[f"{name}_{part}"] for part in Network._fields)) for name in _NETWORKS]
            merit = Merit(Lexicon(arrays["hashes"], arrays["values"]), *networks[:2])
            model = Model(merit, Reader(arrays["wording"], *networks[2:]), arrays["tastes"])
        if all(np.isfinite(array).all() for array in arrays.values()) and _has_its_shapes(model):
            return model
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError):
        pass
    raise InputError("This profile is damaged, or is not an IndSum profile. Fit it again.")


def _has_its_shapes(model: Model) -> bool:
    def fits(network: Network, inputs: int, outputs: int) -> bool:
        units = len(network.thresholds)
        shapes = [(inputs,), (inputs,), (inputs, units), (units,), (units, outputs), (inputs, outputs), (outputs,)]
        return [array.shape for array in network] == shapes and bool((network.spreads > 0).all())

    hashes = model.merit.lexicon.hashes
    return (
        all(fits(network, *_NETWORKS[name]) for name, network in model.networks().items())
        and hashes.size > 0
        and model.merit.lexicon.values.shape == (*hashes.shape, 2) == (hashes.size, 2)
        and model.reader.wording.shape == (wording.BUCKETS, wording.SCORES)
        and model.tastes.shape == (len(TASTES),)
    )
