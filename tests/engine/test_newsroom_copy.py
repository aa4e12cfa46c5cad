"""The habits of real newspapers and real keyboards. In the examples, ¦ marks where a sentence ends."""

import textwrap
from itertools import pairwise

import pytest

from summarizer.engine import analyze, rouge, summarize

HEADLINE = "कांद्याचे भाव घसरल्याने आंदोलन"  # a protest as onion prices fall
FIRST = "बाजार समितीत कांद्याचे भाव घसरल्याने शेतकऱ्यांनी सोमवारी लिलाव बंद पाडले. त्यांनी तासभर आंदोलन केले."
SECOND = "तहसीलदारांनी आंदोलकांशी चर्चा करून निवेदन स्वीकारले. दुपारनंतर लिलाव पुन्हा सुरू झाले."


def sentences(text):
    return [sentence.unwrapped for sentence in analyze(text).sentences]


def role_of(part, text):
    return next(sentence.role for sentence in analyze(text).sentences if part in sentence.text)


@pytest.mark.parametrize(
    "marked",
    [
        "ਸਰਕਾਰ ਨੇ ਖ਼ਰੀਦ ਬਾਰੇ ਵੱਡਾ ਫ਼ੈਸਲਾ\nਨਹੀਂ ਲਿਆ।¦ ਕਿਸਾਨ ਨਾਰਾਜ਼ ਹਨ।",  # the "not" stays with its sentence
        "ਸਰਕਾਰ ਕਿਸਾਨਾਂ ਦੇ ਨਾਲ ਖੜ੍ਹੀ ਹੈ\nਅਤੇ ਮੁਆਵਜ਼ਾ ਜਲਦੀ ਦੇਵੇਗੀ।¦ ਲੋਕ ਖ਼ੁਸ਼ ਹਨ।",
        "ਮਹਿੰਗਾਈ 46।5 ਫ਼ੀਸਦੀ ਵਧੀ ਹੈ।¦ ਡਾ। ਗਿੱਲ ਨੇ ਚਿੰਤਾ ਜਤਾਈ।",
        "ਬੱਸ ਸੇਵਾ ਬੰਦ ਰਹੀ l¦ ਮੁਸਾਫ਼ਰ ਖੱਜਲ ਹੋਏ ਹਨ I¦ ਹੜਤਾਲ ਜਾਰੀ ਹੈl¦ਗੱਲਬਾਤ ਹੋਵੇਗੀI",
        "_ਮੀਂਹ ਪਿਆ।_¦ ਸਕੂਲ ਬੰਦ ਰਹੇ। _____",
        "ਬੀਏ ਭਾਗ I ਦਾ ਨਤੀਜਾ ਆ ਗਿਆ।¦ ਬੱਚੇ ਖ਼ੁਸ਼ ਹਨ।",
        "ਮੋਗਾ। ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈ ਗਿਆ।¦ ਫ਼ਸਲ ਡੁੱਬ ਗਈ।",
        "ਮੰਗਾਂ ਇਹ ਹਨ:¦\n1. ਕਰਜ਼ਾ ਮੁਆਫ਼ ਕੀਤਾ ਜਾਵੇ¦\n2. ਬਿਜਲੀ ਮੁਫ਼ਤ ਦਿੱਤੀ ਜਾਵੇ¦\nਸਰਕਾਰ ਚੁੱਪ ਹੈ।",
        "सहा. आयुक्त माने आणि पोउपनि. मोरे आले.¦ मृतांची संख्या झाली सहा.¦ जखमींवर उपचार सुरू आहेत.",
        "या प्रकरणी १. राम पाटील, २. शाम मोरे यांना अटक झाली.¦ तपास सुरू आहे.",
        "ਮੰਗ Dr. Singh ਨੇ ਰੱਖੀ।¦ ਕੰਪਨੀ Orbit Ltd. ਨੇ ਮਦਦ ਕੀਤੀ।",
        "ਘਰ ਬੰਦ ਸੀ.¦ ਐੱਸ.ਪੀ. ਦੀ ਟੀਮ ਪਿੰਡ ਆਈ.¦ ਜਾਂਚ ਜਾਰੀ ਹੈ.",
    ],
)
def test_sentence_ends(marked):
    assert sentences(marked.replace("¦", "")) == [" ".join(part.split()) for part in marked.split("¦")]


def test_a_letter_typed_for_a_danda_is_no_word():
    assert rouge("ਬੱਸ ਬੰਦ ਰਹੀ l", "ਬੱਸ ਬੰਦ ਰਹੀ।")["rouge1"].f1 == 1


@pytest.mark.parametrize("width", [30, 45, 60, 72])
def test_double_spaced_wrapping(width):
    text = f"{FIRST} {SECOND}"
    assert sentences("\n\n".join(textwrap.wrap(text, width))) == sentences(text)


def test_wrapping_with_an_uneven_margin():
    words = f"{FIRST} {SECOND} {SECOND} {FIRST} {SECOND}".split()
    cuts = [0, 12, 19, 27, 38, 45, 55, len(words)]
    lines = [" ".join(words[start:end]) for start, end in pairwise(cuts)]
    assert sentences("\n".join(lines)) == sentences(" ".join(words))


def test_a_headline_a_deck_and_a_line_of_one_length_are_not_a_wrap():
    text = "ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈਣ ਕਾਰਨ ਫ਼ਸਲ ਡੁੱਬੀ\nਕਿਸਾਨਾਂ ਵੱਲੋਂ ਮੁਆਵਜ਼ੇ ਦੀ ਮੰਗ ਤੇਜ਼\nਨਹਿਰ ਟੁੱਟਣ ਨਾਲ ਫ਼ਸਲ ਡੁੱਬ ਗਈ।"
    assert [sentence.role for sentence in analyze(text).sentences] == ["headline", "subheading", "next_line"]


@pytest.mark.parametrize(
    ("line", "role"),
    [
        ("नाशिक, ता. १२ :", "dateline"),
        ("- प्रकाश पाटील", "byline"),
        ("महामार्गावर आंदोलन करताना शेतकरी.", "caption"),
    ],
)
def test_credits_and_captions_do_not_take_the_next_line(line, role):
    text = f"{HEADLINE}\n{line}\n{FIRST}\n{SECOND}"
    assert (role_of(line, text), role_of("बाजार", text)) == (role, "next_line")


@pytest.mark.parametrize("credit", ["(प्रतिनिधी)", "-पीटीआय"])
def test_a_sign_off_is_a_byline_and_makes_no_headline(credit):
    text = f"{FIRST} {credit}\n{SECOND}"
    assert (role_of("बाजार", text), role_of(credit, text)) == ("body", "byline")


@pytest.mark.parametrize(
    "link", ["Also Read: सोने स्वस्त", "आणखी वाचा-सोने स्वस्त", "वाचा : सोने स्वस्त", "संबंधित बातम्या\nचांदी महागली\nसोने स्वस्त"]
)
def test_links(link):
    assert role_of("सोने", f"{HEADLINE}\n{FIRST}\n{link}\n{SECOND}") == "also_read"


@pytest.mark.parametrize(
    "briefs",
    [
        "पुणे : दुचाकी चोरीला गेली.\nठाणे : मंगळसूत्र हिसकावले.\nनाशिक : उद्या पाणी बंद राहील.",
        "दुचाकी चोरीला\nदुचाकी चोरीला गेली. पोलिसांनी गुन्हा दाखल केला.\n\n"
        "महिलेचे मंगळसूत्र हिसकावले\nचोरांनी महिलेचे मंगळसूत्र हिसकावले. पोलिसांनी गुन्हा दाखल केला.\n\n"
        "पाणी बंद\nउद्या शहरात पाणी बंद राहील.",
    ],
)
def test_each_brief_keeps_a_sentence(briefs):
    kept = summarize(briefs, ratio=0.1).sentences
    assert [sentence.story for sentence in kept if sentence.role != "headline"] == [0, 1, 2]


def test_damaged_text_is_never_summarised_silently():
    assert "Vowel signs are out of place" in summarize("ਪੰਜਾਬ ਿਵੱਚ ਅੱਜ ਮੀਂਹ ਿਪਆ। ਸਕੂਲ ਬੰਦ ਰਹੇ।").notices[0]


@pytest.mark.parametrize("width", range(40, 76, 5))
def test_a_sentence_that_ends_at_the_margin_does_not_end_its_paragraph(width):
    paragraphs = [f"{FIRST} {SECOND}", f"{SECOND} {FIRST}", f"{FIRST} {SECOND}"]
    wrapped = analyze("\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs))
    assert [sentence.paragraph for sentence in wrapped.sentences] == [0] * 4 + [1] * 4 + [2] * 4
