import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import analyze
from summarizer.engine.languages import Kind, get_language
from summarizer.fitting.marathi_nouns import induce_nouns

MARATHI = get_language("mr")


def stem(word):
    return MARATHI.word(word).stem


@pytest.mark.parametrize(
    "spellings",
    [
        "शेतकऱ्यांना शेतकर्\u200dयांना शेतकर\u093c्यांना शेतकऱयांना",  # to the farmers
        "जमीन ज\u093cमीन \u095bमीन",  # land
        "आई अ\u093eई",  # mother
        "ओळख अ\u094bळख अ\u093e\u0947ळख आ\u0947ळख",  # acquaintance
        "मौज म\u093e\u0948ज",  # fun
        "ऑफिस अ\u0949फिस आ\u0945फिस",  # office
        "डॉक्टर ड\u093e\u0945क्टर",  # doctor
        "ॲप अ\u0945प अ\u200d\u0945प ऍप",  # app
        "बँक ब\u0945\u0902क",  # bank
        "काँग्रेस क\u0949\u0902ग्रेस",  # Congress
        "अँड ॲण्ड अ\u0945\u0902ड",  # and
        "हिंदी हिन्दी",
        "मुंबई मुम्बई मुंबईः",
        "स्वतः स्वत: स्वत",  # self
        "सुद्धा सुध्दा",  # also
        "महत्त्व महत्व",  # importance
        "करून करुन",  # having done
        "लाईन लाइन",  # line
        "४६ 46",
    ],
)
def test_spellings_share_a_key(spellings):
    assert len(set(map(MARATHI.key, spellings.split()))) == 1


# day and poor, district and who, bank and bench, merit and a misspelling, I and Mr
@pytest.mark.parametrize("words", ["दिन दीन", "जि जी", "बँक बाक", "पुण्य पुंय", "मी मि"])
def test_other_words_keep_their_own_key(words):
    assert len(set(map(MARATHI.key, words.split()))) == 2


RATHOD_TABLE_2 = {
    "राम": "रामला रामच रामचा रामची रामचे रामच्या",
    "पुजारी": "पुजाऱ्यासाठी पुजाऱ्यासोबत",
    "मुलगी": "मुलीसारखी मुलीसारखे",
    "मुलगा": "मुलासारखा मुलाबाबत मुलाबरोबर",
    "गीता": "गीतामुळे",
    "भारत": "भारताची",  # from the paper's running example
}
NOUNS = {
    "घर": "घरे घरं घरात घरातला घरांना घरी घरासमोरच्या घरापर्यंतचाही घरातल्यांसाठी घरातूनच",  # house
    "शाळा": "शाळेत शाळांमध्ये शाळेच्या शाळेकडूनही",  # school
    "विद्यार्थी": "विद्यार्थ्याला विद्यार्थ्यांना विद्यार्थ्यांसाठीच्या",  # student
    "नदी": "नदीत नद्या नद्यांचे",  # river
    "विकास": "विकासाचा विकासासाठी विकासात",  # development: its -स is no dative
    "महिला": "महिलेने महिलांना महिलेला",  # woman: nor is its -ला
    "लोकशाही": "लोकशाहीत लोकशाहीचाच",  # democracy: its -ही is no clitic
    "पीक": "पिके पिकाला पिकांचे",  # crop
    "जमीन": "जमिनी जमिनीत जमिनींचा",  # land
    "भाऊ": "भावाने भावांना",  # brother
    "देऊळ": "देवळात देवळे",  # temple
    "शिपाई": "शिपायाला शिपायांनी",  # constable
    "माणूस": "माणसे माणसाला माणसांच्या",  # man
    "पैसा": "पैसे पैशांची पैशासाठी",  # money
    "राज्य": "राज्ये राज्यात राज्यांतील",  # state
    "स्त्री": "स्त्रीला स्त्रीचा स्त्रिया स्त्रियांच्या",  # woman
    "फोन": "फोनवर फोन्स फोन्सची",  # phone
}
NAMES = {
    "मोदी": "मोदींनी मोदींच्या मोदींवर",
    "पुणे": "पुण्यात पुण्याचे पुण्याहून पुण्यातील",
    "मुंबई": "मुंबईत मुंबईच्या मुंबईला",
    "शिंदे": "शिंदेंनी शिंदेंचा",
    "पाटील": "पाटलांनी पाटलांच्या",
    "गुजरात": "गुजरातला गुजरातमध्ये गुजरातेत गुजरातचा",
    "सुनीता": "सुनीताला सुनीतांनी",
}
UNLISTED = {
    "झिंगरवाडा": "झिंगरवाड्यात झिंगरवाड्याच्या",
    "खगोलप्रपात": "खगोलप्रपाताचा खगोलप्रपातात",  # ends like a locative
    "ढोलकपुरी": "ढोलकपुरीला ढोलकपुरीतूनही",
}
VERBS = {
    "सांगणे": "सांगितले सांगतात सांगून सांगण्यासाठी",  # tell
    "जाणे": "गेला जातो जाऊन जाणार",  # go
    "वाढणे": "वाढला वाढतील वाढल्यामुळे",  # grow
}


@pytest.mark.parametrize(("root", "forms"), (RATHOD_TABLE_2 | NOUNS | NAMES | UNLISTED | VERBS).items())
def test_forms_have_their_roots_stem(root, forms):
    assert {form: stem(form) for form in forms.split()} == dict.fromkeys(forms.split(), stem(root))


@pytest.mark.parametrize(
    "words",
    [
        "राज्य राजा",  # state, king
        "कार्य कार",  # work, car
        "पक्ष पक्षी",  # party, bird
        "पक्षाने पक्ष्याने",
        "मुलगा मुलगी",  # boy, girl
        "सरकार सर",  # government, sir
        "भारत भार",  # India, weight
        "मतदान मत",  # polling, vote
        "प्रवास प्रवाह",  # journey, current
        "आज आजी",  # today, grandmother
        "वाढ वाढला",  # growth, it grew
        "सात साल",  # seven, year
    ],
)
def test_look_alikes_stay_apart(words):
    assert len(set(map(stem, words.split()))) == 2


@settings(derandomize=True, max_examples=300, database=None)
@given(st.lists(st.sampled_from([*"कतसचयरवइािीूें्", "च्या", "ला", "ही", "वर", "्य"]), min_size=1).map("".join))
def test_any_run_of_letters_has_a_stem(word):
    assert MARATHI.stem(MARATHI.key(word))


@pytest.mark.parametrize(
    ("word", "kinds"),
    [
        ("त्यांच्यावर", Kind.STOP),  # on them
        ("नव्हती", Kind.STOP | Kind.NEGATION),  # was not
        ("कोटी", Kind.NUMBER),  # crore
        ("शेतकऱ्यांच्या", Kind.NOUN),  # the farmers'
        ("बँकेतून", Kind.NOUN | Kind.LOAN_NOUN),  # from the bank
        ("महाराष्ट्रात", 0),  # a name
        ("पाठवले", 0),  # sent
    ],
)
def test_kinds_of_words(word, kinds):
    assert MARATHI.word(word).kinds == kinds


def test_stop_words_hold_rathods_table_1():
    table = """आहे ते कमी या असे अनेक आणि होते अधिक व केली होणार नाही पण म्हणाले यानी काही याना
               हे केले त्याची तर किवा मी आला त्यामुळे झाली त की ता येथे न टा"""
    assert [word for word in table.split() if not MARATHI.word(word).kinds & Kind.STOP] == []


@pytest.mark.parametrize(("name", "fewest"), [("stop_words", 615), ("loan_nouns", 500), ("nouns", 3000)])
def test_lists_are_full_sized(name, fewest):
    assert len(MARATHI.keys(name)) >= fewest


def test_no_form_is_listed_under_two_roots():
    forms = [form for line in MARATHI.keys("irregular_forms") for form in set(line.split())]
    assert sorted(form for form in set(forms) if forms.count(form) > 1) == []


CORPUS = [
    "रस्ता खचला. रस्ता बंद आहे. रस्त्यावर खड्डे आहेत. शाळा सुटली. शाळेत कोणी नाही.",  # two nouns: road, school
    "भोसकर यांनी सांगितले. भोसकरांचा आणि भोसकरांना विरोध आहे.",  # a surname
    "करणे सोपे आहे. करण्यासाठी आणि करण्याचा विचार आहेरस्ता आहेरस्त्याचा",  # a verb, and words glued together
]


def test_induction_keeps_nouns_and_leaves_names_and_verbs():
    assert induce_nouns(CORPUS, MARATHI) == ["रस्ता", "शाळा"]


def test_induction_command_names_its_corpora(tmp_path):
    corpus, output = tmp_path / "village.jsonl", tmp_path / "nouns.txt"
    corpus.write_text("\n".join(json.dumps({"text": text}) for text in CORPUS))
    command = [sys.executable, "-m", "summarizer.fitting.marathi_nouns", corpus, "--output", output]
    subprocess.run(command, check=True, capture_output=True)
    assert {"#   village", "रस्ता", "शाळा"} <= set(output.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize(
    "sentences",
    [
        ["ते पुस्तक मला दे.", "मी उद्या परत करीन."],  # "Give me that book." दे is a verb here...
        ["व्याख्यान प्रा. वि. दे. भोसकर यांनी दिले.", "सभागृह भरले होते."],  # ...and an initial here
        ["खैरवाडी (ता. वडनेर) येथे दि. ५ रोजी रु. ४६.५ लाख जमा झाले.", "अॅड. मुजावर यांनी ही माहिती दिली."],
    ],
)
def test_lists_tell_abbreviations_from_sentence_ends(sentences):
    assert [sentence.text for sentence in analyze(" ".join(sentences), language="mr").sentences] == sentences
