"""The fitted arrays and their file. The shipped model and a desk's profile are the same kind of file."""

import io
import zlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.messages import InputError, Message
from summarizer.engine.methods.learned.features import FORM_FEATURES, SENTENCE_FEATURES, Features
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.network import Network, Singles, sigmoid
from summarizer.engine.methods.learned.tastes import TASTES
from summarizer.engine.words import Floats

MODEL_FILE = Path(__file__).with_name("model.npz")
_CACHED_PROFILES = 16


@dataclass(frozen=True)
class Model:
    lexicon: Lexicon
    of_forms: Network  # the chance that a summary uses a word
    of_sentences: Network
    tastes: Floats  # all 0, except in a desk's profile

    def chances(self, features: Features, hidden: Collection[Message] = ()) -> Singles:
        return sigmoid(self.of_forms(features.form_table(hidden)))

    def merits(self, features: Features, chances: Singles, hidden: Collection[Message] = ()) -> Floats:
        """Each sentence's score less the story's mean, so that the stories of a page compare."""
        merits = self.of_sentences(features.sentence_table(chances, hidden)).astype(np.float64)
        centred: Floats = merits - merits.sum() / len(merits)
        return centred

    def to_bytes(self) -> bytes:
        arrays = {"version": np.array(ANALYSER_VERSION), "tastes": self.tastes}
        arrays |= {"hashes": self.lexicon.hashes, "values": self.lexicon.values}
        for name, network in (("forms", self.of_forms), ("sentences", self.of_sentences)):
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
            forms, sentences = (
                Network(*(arrays[f"{name}_{part}"] for part in Network._fields)) for name in ("forms", "sentences")
            )
            model = Model(Lexicon(arrays["hashes"], arrays["values"]), forms, sentences, arrays["tastes"])
        if all(np.isfinite(array).all() for array in arrays.values()) and _has_its_shapes(model):
            return model
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError):
        pass
    raise InputError("This profile is damaged, or is not an IndSum profile. Fit it again.")


def _has_its_shapes(model: Model) -> bool:
    def fits(network: Network, features: int) -> bool:
        units = len(network.thresholds)
        shapes = [(features,), (features,), (features, units), (units,), (units,), (features,), (1,)]
        return [array.shape for array in network] == shapes and bool((network.spreads > 0).all())

    hashes = model.lexicon.hashes
    return (
        fits(model.of_forms, FORM_FEATURES)
        and fits(model.of_sentences, SENTENCE_FEATURES)
        and hashes.size > 0
        and model.lexicon.values.shape == (*hashes.shape, 2) == (hashes.size, 2)
        and model.tastes.shape == (len(TASTES),)
    )
