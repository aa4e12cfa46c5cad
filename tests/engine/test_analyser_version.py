"""A change to stems or features needs a higher ANALYSER_VERSION and a refit, or stored indexes and models misread."""

import json
from pathlib import Path
from zlib import crc32

import numpy as np
import pytest

from summarizer.engine import analyze
from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.methods.learned.clues import Marks, read_clues
from summarizer.engine.methods.learned.features import read_features
from summarizer.engine.methods.learned.lexicon import Lexicon
from summarizer.engine.methods.learned.model import MODEL_FILE
from summarizer.engine.methods.learned.story import passages_of
from summarizer.engine.methods.learned.tastes import Tastes

SAMPLES = sorted((Path(__file__).parents[2] / "fixtures/samples").glob("*-news.txt"))
PINNED = Path(__file__).with_name("analyser_digests.json")
NO_WORDS = Lexicon(np.zeros(1, np.uint32), np.zeros((1, 2), np.int8))  # so that a refit changes nothing here


def digest(path):
    """Hashes of what is exact, and weighted sums of what floats may round differently."""
    document = analyze(path.read_text(encoding="utf-8"))
    story = next(passages_of(document))
    clues, features = read_clues(story, Marks(document), NO_WORDS), read_features(story, NO_WORDS)
    chances = np.full(len(story.forms.firsts), 0.5)
    tables = [clues.sentences, clues.pairs, clues.wording.values, features.form_table()]
    tables += [features.sentence_table(chances), Tastes(document).table(story)]
    return {
        "stems": crc32(" ".join(document.words.stems).encode()),
        "wording": crc32(str(clues.wording.buckets.tolist()).encode()),
        "features": [float(np.sin(np.arange(table.size)) @ table.ravel().astype(float)) for table in tables],
    }


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_stems_and_features_are_those_of_this_version(path):
    advice = (
        f"Raise ANALYSER_VERSION, fit the model again, and run python {Path(__file__).name} to pin the new digests."
    )
    pinned, found = json.loads(PINNED.read_text())[str(ANALYSER_VERSION)][path.stem], digest(path)
    assert found == {**pinned, "features": pytest.approx(pinned["features"], abs=0.005)}, advice


def test_the_shipped_model_was_fitted_under_this_version():
    with np.load(MODEL_FILE) as arrays:
        assert arrays["version"] == ANALYSER_VERSION


if __name__ == "__main__":
    digests = json.dumps({ANALYSER_VERSION: {path.stem: digest(path) for path in SAMPLES}})
    PINNED.write_text(json.dumps(json.loads(digests, parse_float=lambda text: round(float(text), 4))) + "\n")
