import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import analyze
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.segmenting.datelines import dateline_length
from summarizer.engine.words import Words
from summarizer.engine.words.name_clues import GAZETTEERS, name_lists
from summarizer.engine.words.name_rules import find_names
from summarizer.engine.words.names import name_phrases
from summarizer.fitting.name_lists import induce


def names(text, language):
    sentences = analyze(text, language=language).sentences
    return " ".join(token.text for sentence in sentences for token in sentence.tokens if token.is_name)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pa", "ਹਰਪ੍ਰੀਤ ਕੌਰ ਕੱਲ੍ਹ ਲੁਧਿਆਣਾ ਗਈ।", "ਹਰਪ੍ਰੀਤ ਕੌਰ ਲੁਧਿਆਣਾ"),  # Harpreet Kaur went to Ludhiana
        ("pa", "ਕਿਸਾਨਾਂ ਨੇ ਮੰਡੀ ਵਿੱਚ ਕਣਕ ਵੇਚੀ।", ""),  # farmers sold wheat in the market
        ("pa", "ਉਹ ਫਿਰੋਜਪੁਰ ਗਿਆ।", "ਫਿਰੋਜਪੁਰ"),  # Ferozepur without its nuktas
        ("pa", "ਭਾਰਤ-ਪਾਕਿਸਤਾਨ ਸਰਹੱਦ ਬੰਦ ਹੈ।", "ਭਾਰਤ-ਪਾਕਿਸਤਾਨ"),  # the India-Pakistan border
        ("pa", "ਉਹ ਚਾਹ ਵਿੱਚ ਚੀਨੀ ਪਾਉਂਦਾ ਹੈ।", ""),  # sugar, not China
        ("mr", "सुनील जाधव काल नाशिकला गेले.", "सुनील जाधव नाशिकला"),  # Sunil Jadhav went to Nashik
        ("mr", "शेतकऱ्यांनी बाजारात कांदा विकला.", ""),  # farmers sold onions in the market
        ("mr", "पुण्यात आणि अमेरिकेत पाऊस पडला.", "पुण्यात अमेरिकेत"),  # in Pune, in America: the base changes
        ("mr", "त्याने भावाला गाड्या दाखवल्या.", ""),  # brother and cars, not Bhave and Gade
        ("mr", "ही गोष्ट मनाला लागली.", ""),  # to the mind, not Manali
        ("mr", "कुणालाही संस्कृती कळली नाही.", ""),  # to anyone, not Kunal
        ("pa", "ਰਸਮੀ ਐਲਾਨ ਪ੫ਧਾਨ ਕਰੇਗਾ।", ""),  # formal, not Rashmi; "president" garbled by a font converter
    ],
)
def test_listed_names_are_found_in_their_forms_and_look_alikes_are_not(language, text, expected):
    assert names(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pa", "ਕਮਰੇ ਵਿੱਚ ਪ੍ਰਕਾਸ਼ ਘੱਟ ਸੀ।", ""),  # there was little light in the room
        ("pa", "ਡਾ. ਪ੍ਰਕਾਸ਼ ਘਰ ਆਏ।", "ਪ੍ਰਕਾਸ਼"),  # Dr Parkash came home
        ("pa", "ਪ੍ਰਕਾਸ਼ ਸਿੰਘ ਘਰ ਆਏ।", "ਪ੍ਰਕਾਸ਼ ਸਿੰਘ"),
        ("pa", "ਪ੍ਰਕਾਸ਼ ਚੰਦ ਘਰ ਆਏ।", "ਪ੍ਰਕਾਸ਼ ਚੰਦ"),  # light and moon together are a name
        ("pa", "ਉਹ ਲੁਧਿਆਣਾ। ਪ੍ਰਕਾਸ਼ ਘੱਟ ਸੀ।", "ਲੁਧਿਆਣਾ"),  # a neighbour in another sentence is none
        ("mr", "जंगलात वाघ दिसला.", ""),  # a tiger was seen in the forest
        ("mr", "वाघ यांनी भाषण केले.", "वाघ"),  # Mr Wagh gave a speech
        ("hi", "मुख्यमंत्री सुनील यादव ने पुल का उद्घाटन किया।", "सुनील यादव"),
    ],
)
def test_neighbours_settle_a_doubtful_word(language, text, expected):
    assert names(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pa", "ਉਹ ਝੰਡੂਪੁਰ ਗਿਆ।", "ਝੰਡੂਪੁਰ"),  # an invented village in -pur
        ("pa", "ਉਹ ਗੁਰਨਿਵਿੰਦਰ ਨੂੰ ਮਿਲਿਆ।", "ਗੁਰਨਿਵਿੰਦਰ"),  # an invented name in -inder
        ("pa", "ਉਹ ਸਵਿਟਜ਼ਰਲੈਂਡ ਤੋਂ ਕੁਪਨਹੈਗਨ ਗਿਆ।", "ਸਵਿਟਜ਼ਰਲੈਂਡ ਕੁਪਨਹੈਗਨ"),  # Copenhagen with other vowels
        ("mr", "तो ढोकळगाव पाहून आला.", "ढोकळगाव"),  # an invented village in -gaon
    ],
)
def test_an_unlisted_name_is_known_by_its_spelling(language, text, expected):
    assert names(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pa", "ਆਮ ਆਦਮੀ ਪਾਰਟੀ ਜਿੱਤ ਗਈ।", "ਆਮ ਆਦਮੀ ਪਾਰਟੀ"),  # the Aam Aadmi Party won
        ("pa", "ਆਮ ਆਦਮੀ ਦੁਖੀ ਹੈ।", ""),  # the common man is unhappy
        ("mr", "सर्वोच्च न्यायालयाने निकाल दिला.", "सर्वोच्च न्यायालयाने"),  # the Supreme Court, inflected
        ("mr", "मुंबई विद्यापीठाने निकाल दिला.", "मुंबई विद्यापीठाने"),  # Mumbai University
        ("mr", "विद्यापीठाने निकाल दिला.", ""),
        ("pa", "ਆਰ. ਕੇ. ਸ਼ਰਮਾ ਘਰ ਆਏ।", "ਆਰ ਕੇ ਸ਼ਰਮਾ"),  # R. K. Sharma
        ("pa", "ਉਹ ਉੱਠ ਕੇ ਦਿੱਲੀ ਗਿਆ।", "ਦਿੱਲੀ"),  # here ਕੇ is "having", not K
    ],
)
def test_names_of_several_words(language, text, expected):
    assert names(text, language) == expected


def test_a_name_recognised_once_is_recognised_through_the_article():
    later = "नंतर आकाशने पुस्तक वाचले."  # later Akash ("sky") read a book
    assert names(later, "mr") == ""
    assert names(f"{later} आकाश जाधव शाळेत शिकतो.", "mr") == "आकाशने आकाश जाधव"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Farmers met Asha Rao in Pune.", "Asha Rao Pune"),
        ("Asha Rao spoke first. Rao's speech was short.", "Asha Rao Rao's"),
        ("Rao spoke first. The farmers thanked Rao.", "Rao Rao"),
        ('She said: "Prices will fall," and Rao agreed.', "Rao"),
        ("Heavy Rain Floods Pune\n\nThe river rose in Pune on the first day.", "Pune Pune"),
        ("She works at Apple and eats an apple daily.", "Apple"),
        ("They told us about the US.", "US"),
    ],
)
def test_capitals_count_where_no_other_word_would_have_one(text, expected):
    assert names(text, "en") == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("pa", "ਮੋਗਾ, ਬਠਿੰਡਾ ਵਿੱਚ ਮੀਂਹ ਪਿਆ। ਆਰ. ਕੇ. ਸ਼ਰਮਾ ਕੱਲ੍ਹ ਬਠਿੰਡਾ ਆਏ।", [("ਬਠਿੰਡਾ", 2), ("ਮੋਗਾ", 1), ("ਆਰ. ਕੇ. ਸ਼ਰਮਾ", 1)]),
        ("mr", "मुंबईत सुनील जाधव बोलले. मुंबई शांत होती.", [("मुंबई", 2), ("सुनील जाधव", 1)]),  # "in Mumbai" ends a name
        ("en", "They met Italy's Ana Rossi. It rained in Italy.", [("Italy", 2), ("Ana Rossi", 1)]),
        ("mr", "आज पाऊस पडला.", []),
    ],
)
def test_name_phrases_are_joined_merged_and_counted(language, text, expected):
    assert name_phrases(analyze(text, language=language)) == expected


PIECES = ["ਸਿੰਘ", "ਡਾ", "ਕੇ", "ਉੱਤਰ", "पुण्यात", "यांनी", "नवी", "Rao", "the", "5", "a-", "्", " ", " ", ": ", '"']


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join), max_size=4), st.sampled_from(list(all_languages())))
def test_any_words_get_one_answer_each_and_no_number_is_a_name(sentences, code):
    words = Words(sentences, get_language(code))
    found = find_names(words)
    assert len(found) == len(words.texts)
    assert not any(is_name for text, is_name in zip(words.texts, found, strict=True) if text == "5")


@pytest.mark.parametrize("code", list(all_languages()))
def test_no_gazetteer_entry_is_listed_as_a_common_word(code):
    keys = get_language(code).keys
    assert not set().union(*map(keys, GAZETTEERS)) & keys("common_words")


@pytest.mark.parametrize("code", ["pa", "mr"])
def test_induced_lists_follow_the_present_spelling_rules(code):
    """If this fails, run summarizer.fitting.name_lists again."""
    language = get_language(code)
    induced = name_lists(language).induced_names
    assert sum(language.key(key) != key for key in induced) < len(induced) / 100


def test_induction_finds_a_word_that_keeps_the_company_of_names():
    punjabi = get_language("pa")
    people = [*punjabi.entries("given_names")[:150], "ਝਲਮੂਰ"]  # the last is invented
    things = [*punjabi.entries("common_words")[:150], "ਝਲਟੋਕ"]
    texts = [f"ਸਰਦਾਰ {person} ਸਿੰਘ ਨੇ ਕਿਹਾ ਕਿ ਇਹ {thing} ਹੈ।" for person, thing in zip(people, things, strict=True)]
    induced = induce(texts * 2, [], punjabi)["induced_names"]
    assert "ਝਲਮੂਰ" in induced
    assert "ਝਲਟੋਕ" not in induced


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ਸੰਗਤ ਸਿੰਘ ਘਰ ਆਏ।", "ਸੰਗਤ ਸਿੰਘ"),  # "congregation" is a name before Singh
        ("ਸੰਗਤ ਘਰ ਆਈ।", ""),
        ("ਉਹ ਉੱਤਰ-ਪ੍ਰਦੇਸ਼ ਗਿਆ।", "ਉੱਤਰ-ਪ੍ਰਦੇਸ਼"),  # Uttar Pradesh, listed without the hyphen
        ("ਉਹ ਸਲੇਮਪੁਰ ਗਿਆ।", "ਸਲੇਮਪੁਰ"),  # -pur settles a word that the corpora left in doubt
        ("ਉਸ ਨੇ ਡੀਕਾਰਬਨਾਈਜ਼ੇਸ਼ਨ ਬਾਰੇ ਦੱਸਿਆ।", ""),  # decarbonisation: a rare loan, known by -ation
        ("ਉਹ ਭਾਰਤ ਰੂਪ ਬਦਲ ਕੇ ਆਇਆ।", "ਭਾਰਤ"),  # "form" does not join the name beside it
    ],
)
def test_punjabi_words_that_no_gazetteer_holds(text, expected):
    assert names(text, "pa") == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("hi", "कुलवंत सिंह कल उत्तर प्रदेश गए।", "कुलवंत सिंह उत्तर प्रदेश"),  # Kulwant Singh went to Uttar Pradesh
        ("hi", "मंत्री झुमरू ने पुल देखा।", "झुमरू"),  # an unlisted name between a title and the agent's marker
        ("hi", "मंत्री बनना आसान नहीं है।", ""),  # becoming a minister is not easy
        ("hi", "राष्ट्रपति चुनाव में देर हुई।", ""),  # the presidential election was late
        ("gu", "કનુભાઈ પટેલે રાજકોટમાં સભા કરી.", "કનુભાઈ પટેલે રાજકોટમાં"),  # Kanubhai Patel met people in Rajkot
        ("gu", "જંગલમાં સિંહ દેખાયો.", ""),  # a lion was seen in the forest
        ("bn", "মতিউর রহমান খুলনায় থাকেন।", "মতিউর রহমান খুলনায়"),  # Matiur Rahman lives in Khulna
        ("bn", "মন্ত্রী দুপুরে এলেন।", ""),  # the minister came at noon, which ends like a town in -pur
        ("ta", "முதல்வர் மு.க. ஸ்டாலின் சேலத்தில் பேசினார்.", "மு க ஸ்டாலின் சேலத்தில்"),  # M. K. Stalin spoke in Salem
        ("ta", "அமைச்சர் பதவி கிடைத்தது. பதவி பெரியது.", ""),  # he got a minister's post; the post is big
        ("ta", "அமைச்சர் கே. வந்தார்.", ""),  # an initial alone
        ("te", "మంత్రి వెంకటరెడ్డి గుంటూరులో మాట్లాడారు.", "వెంకటరెడ్డి గుంటూరులో"),  # Venkata Reddy spoke in Guntur
        ("te", "మంత్రి పదవి దక్కింది.", ""),  # he got a minister's post
        ("kn", "ಸಚಿವ ರಾಮಪ್ಪ ಅವರು ಮೈಸೂರಿಗೆ ಬಂದರು.", "ರಾಮಪ್ಪ ಮೈಸೂರಿಗೆ"),  # minister Ramappa came to Mysuru
        ("en", "They met Prime Minister Asha Rao and Indian farmers.", "Asha Rao"),
        ("en", "Two Britons sailed the Indian Ocean.", "Indian Ocean"),
    ],
)
def test_languages_without_induced_lists_mark_only_sure_names(language, text, expected):
    assert names(text, language) == expected


@pytest.mark.parametrize(
    ("language", "place"),
    [("hi", "नई दिल्ली"), ("gu", "અમદાવાદ"), ("bn", "ঢাকা"), ("ta", "சென்னை"), ("te", "హైదరాబాద్"), ("kn", "ಬೆಂಗಳೂರು")],
)
def test_a_listed_place_makes_a_dateline(language, place):
    assert dateline_length(f"{place}: text", get_language(language)) == len(f"{place}: ")


def test_a_run_of_letters_is_an_acronym_and_so_a_name():
    assert names("ਉਹ ਐੱਨ.ਡੀ.ਏ. ਵਿੱਚ ਪੜ੍ਹਦਾ ਸੀ।", "pa") == "ਐੱਨ ਡੀ ਏ"  # he studied at the N.D.A.
