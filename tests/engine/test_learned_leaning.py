import shutil

import pytest

from summarizer.engine import analyze
from summarizer.engine.languages import Language, get_language
from summarizer.engine.leaning import leaning_sentences

OPENINGS = {
    "en": "The minister visited the flooded town on Monday.",
    "pa": "ਮੰਤਰੀ ਨੇ ਸੋਮਵਾਰ ਨੂੰ ਪਿੰਡ ਦਾ ਦੌਰਾ ਕੀਤਾ।",  # The minister visited the village on Monday.
    "mr": "मंत्र्यांनी सोमवारी गावाला भेट दिली.",
}


@pytest.mark.parametrize(
    ("language", "sentence", "leans"),
    [
        ("en", "He promised help.", True),
        ("en", "But no money came.", True),
        ("en", "As a result, work began.", True),
        ("en", "As rain fell, work began.", False),
        ("en", "Help came, but he had left.", False),
        ("en", "Butter prices rose.", False),
        ("en", "“This is a disaster,” said Rita Sen.", False),
        ("pa", "ਉਨ੍ਹਾਂ ਮਦਦ ਦਾ ਭਰੋਸਾ ਦਿੱਤਾ।", True),  # He promised help.
        ("pa", "ਪਰ ਪੈਸਾ ਨਹੀਂ ਆਇਆ।", True),  # But no money came.
        ("pa", "ਪਰਿਵਾਰ ਘਰ ਮੁੜ ਆਏ।", False),  # Families came home.
        ("mr", "त्यामुळे काम सुरू झाले.", True),  # So work began.
        ("mr", "शेतकरी घरी परतले.", False),  # Farmers came home.
    ],
)
def test_the_opening_words_decide(language, sentence, leans):
    assert leaning_sentences(analyze(f"{OPENINGS[language]} {sentence}", language)).tolist() == [False, leans]


def test_the_first_sentence_of_a_story_has_nothing_to_lean_on():
    document = analyze("This town waits for help\n\nIt rained all week in the hills. It has not stopped.", "en")
    assert leaning_sentences(document).tolist() == [False, False, True]


def test_a_language_can_list_openings_that_stand_alone(tmp_path):
    folder = shutil.copytree(get_language("en").folder, tmp_path / "en")
    (folder / "standalone_openings.txt").write_text("this year\n", encoding="utf-8")
    document = analyze(f"{OPENINGS['en']} This year has been wet. This worries farmers.", "en")
    document.words.language = Language(folder)
    assert leaning_sentences(document).tolist() == [False, False, True]
