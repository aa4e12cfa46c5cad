"""A profile is a file that an editor may have copied, cut short or kept from an older version."""

import io
import random

import numpy as np
import pytest

from summarizer.engine import InputError, summarize
from summarizer.engine.methods.learned.model import MODEL_FILE, load_model
from summarizer.engine.methods.learned.tastes import TASTES

TEXT = "The council closed the bridge on Monday. Buses will use the ring road. Repairs will take six weeks."
SHIPPED = MODEL_FILE.read_bytes()


def changed(**changes):
    with np.load(MODEL_FILE, allow_pickle=False) as file:
        arrays = {name: changes.get(name, lambda array: array)(array) for name, array in file.items()}
    content = io.BytesIO()
    np.savez(content, **{name: array for name, array in arrays.items() if array is not None})
    return content.getvalue()


def scores(profile):
    return [ranked.score for ranked in summarize(TEXT, profile=profile).ranking]


def test_a_profile_is_a_path_or_bytes():
    assert scores(None) == scores(MODEL_FILE) == scores(str(MODEL_FILE)) == scores(load_model().to_bytes())


def test_a_file_that_is_replaced_is_read_again(tmp_path):
    path = tmp_path / "desk.npz"
    path.write_bytes(SHIPPED)
    before = scores(path)
    path.write_bytes(changed(tastes=lambda tastes: tastes + 1))
    assert scores(path) != before


DAMAGED = {
    "empty": b"",
    "text": b"not a profile",
    "cut short": SHIPPED[:-100],
    "an array missing": changed(tastes=lambda array: None),
    "an array short": changed(forms_hidden=lambda array: array[1:]),
    "not a number": changed(sentences_output=lambda array: array * np.nan),
    "no spread": changed(forms_spreads=lambda array: array * 0),
    "words for numbers": changed(tastes=lambda array: array.astype(str)),
    "pickled": changed(tastes=lambda array: array.astype(object)),
    "short of wording": changed(wording=lambda array: array[1:]),
    "no lexicon": changed(hashes=lambda array: array[:0], values=lambda array: array[:0]),
}


@pytest.mark.parametrize("fault", DAMAGED)
def test_a_damaged_profile_is_refused(fault):
    with pytest.raises(InputError, match="damaged"):
        scores(DAMAGED[fault])


def test_a_changed_byte_is_refused_or_harmless():
    expected, generator = scores(None), random.Random(0)
    # Both ends hold the archive's own tables, where a change fails in the most ways.
    for position in [*range(0, 400, 7), *range(-1200, 0, 7)]:
        content = bytearray(SHIPPED)
        content[position] ^= generator.randrange(1, 256)
        try:
            found = scores(bytes(content))
        except InputError:
            continue
        assert found == expected


def test_a_profile_of_the_first_analyser_carries_its_tastes_onto_the_shipped_model():
    tastes = np.zeros(len(TASTES))
    tastes[TASTES.index("The closing sentence")] = 6  # the span of a story's scores then, and about that now
    arrays = {"version": np.array(1), "tastes": tastes, "hashes": np.zeros(1, np.uint32)}
    arrays["values"] = np.zeros((1, 2), np.int8)
    shapes = {"means": 29, "spreads": 29, "hidden": (29, 32), "thresholds": 32, "output": 32, "direct": 29, "bias": 1}
    for network in ("forms", "sentences"):
        arrays |= {f"{network}_{part}": np.ones(shape, np.float32) for part, shape in shapes.items()}
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    model = load_model(file.getvalue())
    assert model.reader is load_model().reader
    assert model.tastes.tolist() == tastes.tolist()
    for length in ({"sentences": 1}, {"ratio": 0.3}):
        assert summarize(TEXT, profile=file.getvalue(), **length).text == "Repairs will take six weeks."
        assert summarize(TEXT, **length).text != "Repairs will take six weeks."
    assert summarize(TEXT, ratio=0.3).text == "The council closed the bridge on Monday."


def test_a_profile_of_a_newer_version_is_refused():
    with pytest.raises(InputError, match="newer version"):
        scores(changed(version=lambda version: version + 1))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"sport\.npz.*cannot be read"):
        scores(tmp_path / "sport.npz")
