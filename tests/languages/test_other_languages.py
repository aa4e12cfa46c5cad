from pathlib import Path

import pytest

from summarizer.engine import analyze
from summarizer.engine.languages import Kind, get_language

CODES = ["hi", "gu", "bn", "ta", "te", "kn", "en"]
SAMPLES = Path(__file__).parents[2] / "fixtures" / "samples"


def sample(code):
    return (SAMPLES / f"{code}-news.txt").read_text(encoding="utf-8")


def stems(code, words):
    return {get_language(code).word(word).stem for word in words.split()}


@pytest.mark.parametrize("code", CODES)
def test_a_sample_is_recognised_and_split_into_its_headline_and_eleven_sentences(code):
    document = analyze(sample(code))

    assert document.language == code
    assert [sentence.role == "headline" for sentence in document.sentences] == [True] + [False] * 11


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("hi", "योजना योजनाएँ योजनाओं"),  # scheme
        ("hi", "किसान किसानों"),  # farmer
        ("gu", "ખેડૂત ખેડૂતો ખેડૂતોને ખેડૂતોએ"),  # farmer
        ("gu", "ઘર ઘરમાં ઘરમાંથી ઘરનું"),  # house
        ("bn", "সরকার সরকারের সরকারকে"),  # government
        ("bn", "ভারত ভারতে ভারতের"),  # India
        ("bn", "কলকাতা কলকাতার কলকাতায়"),  # Kolkata
        ("ta", "அரசு அரசின் அரசுக்கு அரசை"),  # government
        ("ta", "மரம் மரங்கள் மரத்தில் மரத்தை"),  # tree
        ("ta", "மாணவர் மாணவர்கள் மாணவர்களுக்கு"),  # student
        ("te", "రైతు రైతులు రైతులకు రైతులతో"),  # farmer
        ("te", "గ్రామం గ్రామంలో గ్రామాల్లో గ్రామానికి"),  # village
        ("kn", "ಶಾಲೆ ಶಾಲೆಯ ಶಾಲೆಗೆ ಶಾಲೆಯಲ್ಲಿ ಶಾಲೆಗಳಲ್ಲಿ"),  # school
        ("kn", "ರೈತ ರೈತರು ರೈತರ ರೈತರಿಗೆ"),  # farmer
        ("en", "farmer Farmers farmer’s"),
    ],
)
def test_the_forms_of_a_word_share_a_stem(code, forms):
    assert len(stems(code, forms)) == 1


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("gu", "પાણી પાક પાન"),  # water, crop, leaf
        ("bn", "ভারত ভার ভাত"),  # India, weight, rice
        ("ta", "மரம் மழை மனம்"),  # tree, rain, mind
        ("te", "పాలు పాము పాట"),  # milk, snake, song
        ("kn", "ಕಾರ್ಯ ಕಾರು ಕಾಡು"),  # work, car, forest
    ],
)
def test_words_that_begin_alike_keep_their_own_stems(code, words):
    assert len(stems(code, words)) == 3


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("hi", "हिन्दी", "हिंदी"),  # Hindi
        ("hi", "गाँव", "गांव"),  # village
        ("hi", "ज़मीन", "जमीन"),  # land
        ("hi", "लिये", "लिए"),  # for
        ("gu", "ડૉક્ટર", "ડોક્ટર"),  # doctor
        ("gu", "કોઇ", "કોઈ"),  # any
        ("bn", "সরকারী", "সরকারি"),  # of the government
        ("bn", "হঠাৎ", "হঠাত্\u200d"),  # suddenly
        ("ta", "அவ\u0bbe\u0bcd", "அவர்"),  # he
        ("te", "ఫోన్\u200cలో", "ఫోన్లో"),  # on the phone
        ("kn", "ಕಾಫ಼ಿ", "ಕಾಫಿ"),  # coffee
        ("en", "Café", "cafe"),
    ],
)
def test_spellings_of_one_word_share_a_key(code, one, other):
    assert get_language(code).key(one) == get_language(code).key(other)


@pytest.mark.parametrize(
    ("code", "conjunction", "negation", "number"),
    [
        ("hi", "और", "नहीं", "करोड़"),
        ("gu", "અને", "નથી", "કરોડ"),
        ("bn", "এবং", "হয়নি", "কোটি"),
        ("ta", "மற்றும்", "இல்லை", "கோடி"),
        ("te", "మరియు", "లేదు", "కోట్లు"),
        ("kn", "ಮತ್ತು", "ಇಲ್ಲ", "ಕೋಟಿ"),
        ("en", "And", "didn’t", "crore"),
    ],
)
def test_and_not_and_crore_are_known(code, conjunction, negation, number):
    word = get_language(code).word

    assert word(conjunction).kinds == Kind.STOP
    assert word(negation).kinds & Kind.NEGATION
    assert word(number).kinds == Kind.NUMBER


@pytest.mark.parametrize("code", CODES)
def test_every_list_gives_its_origin_and_keeps_to_its_script(code):
    language = get_language(code)

    for path in language.folder.glob("*.txt"):
        assert "Model-written." in path.read_text(encoding="utf-8").splitlines()[0]
        entries = language.entries(path.stem)
        if path.stem in ("units", "tolls"):  # each line opens with a name in English, such as "km"
            entries = [entry.partition(" ")[2] for entry in entries]
        letters = {letter for entry in entries for letter in entry if letter.isalpha()}
        assert [letter for letter in letters if language.word(letter).kinds & Kind.FOREIGN] == [], path.name


def test_a_long_run_of_endings_is_stemmed_without_recursion():
    assert stems("gu", "ઘર" + "માં" * 20_000) == {"ઘર"}
