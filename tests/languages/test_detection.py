"""The sentences are model-written. Each says that heavy rain has closed the schools, or near it."""

import json
import sys

import pytest

from summarizer.engine import InputError, analyze
from summarizer.engine.languages import all_languages
from summarizer.engine.languages.letters import LetterModel, letter_model
from summarizer.fitting import letters
from summarizer.formats import read_article

NEIGHBOURS = {
    "Nepali": "काठमाडौंमा आज बिहानदेखि ठूलो पानी परेको छ। प्रशासनले विद्यालयहरू बन्द गर्न निर्देशन दिएको छ।",
    "Konkani": "पणजे आयज सकाळसावन व्हड पावस पडटा. शाळा बंद दवरपाचो आदेश दिला अशें सरकारान सांगलें.",
    "Sanskrit": "अद्य नगरे महती वृष्टिः अभवत्। सर्वे विद्यालयाः श्वः पिहिताः भविष्यन्ति इति शासनेन उक्तम्।",
    "Assamese": "যোৱা নিশাৰ বৰষুণত বহু গাঁও ডুব গৈছে। চৰকাৰে বিদ্যালয় বন্ধ কৰিছে।",
}


@pytest.mark.parametrize("name", NEIGHBOURS)
def test_a_neighbour_is_refused_by_name_unless_a_language_is_chosen(name):
    with pytest.raises(InputError, match=f"looks like {name}"):
        analyze(read_article(NEIGHBOURS[name]).text)
    chosen = "bn" if name == "Assamese" else "hi"
    assert analyze(NEIGHBOURS[name], chosen).language == chosen


@pytest.mark.parametrize(
    ("code", "quoted"), [("hi", "Sanskrit"), ("hi", "Nepali"), ("mr", "Konkani"), ("bn", "Assamese")]
)
def test_a_quotation_from_a_neighbour_is_not(code, quoted, sample):
    assert analyze(f"“{NEIGHBOURS[quoted]}”\n\n{sample(f'{code}-news')}").language == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("पावसामुळे शाळांना सुट्टी", "mr"),
        ("शेतकऱ्यांचे आंदोलन स्थगित", "mr"),
        ("बारिश जारी, सड़कें डूबीं", "hi"),
        ("पुनः मतदान, अंततः नतीजे घोषित", "hi"),
    ],
)
def test_a_headline_with_no_function_word(text, code):
    assert analyze(text).language == code


@pytest.mark.parametrize("code", all_languages())
def test_every_language_finds_its_own_words_less_surprising_than_their_reverse(code, sample):
    model, words = letter_model(all_languages()[code]), sample(f"{code}-news").split()
    forwards, backwards = (sum(model.surprise(word[::step]).bits for word in words) for step in (1, -1))
    assert backwards > 1.5 * forwards


def test_fitting_a_letter_model_is_repeatable(tmp_path, monkeypatch, sample):
    (corpus := tmp_path / "pa.desk.jsonl").write_text(json.dumps({"text": sample("pa-news")}))
    for name in ("a.npz", "b.npz"):
        monkeypatch.setattr(sys, "argv", ["letters", "pa", str(corpus), "--out", str(tmp_path / name)])
        letters.main()
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    model = LetterModel(tmp_path / "a.npz")
    assert model.is_listed("ਨੇ")
    assert model.surprise("ਕਰਨਾ").bits < model.surprise("ਾਨਰਕ").bits
