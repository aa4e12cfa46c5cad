import pytest

from summarizer.engine import summarize
from summarizer.engine.methods import METHODS

SUBJECT = "ग्रामीण वाचनालयांच्या अनुदानात वाढ करण्याबाबत."
HEAD = """महाराष्ट्र शासन
ग्रंथालय विभाग
शासन निर्णय क्रमांक : वाचन-2030/प्र.क्र.7
दिनांक : 4 मे, 2030
वाचा : 1) शासन निर्णय क्रमांक वाचन-2020/प्र.क्र.2, दिनांक 1 जून, 2020.
प्रस्तावना :
ग्रामीण वाचनालयांचे अनुदान दहा वर्षे बदललेले नाही. त्यात वाढ करण्याची बाब विचाराधीन होती."""
DECISION = "ग्रामीण वाचनालयांचे वार्षिक अनुदान पन्नास हजार रुपये करण्यास मान्यता देण्यात येत आहे."
MORE = "ही वाढ पुढील आर्थिक वर्षापासून लागू राहील."
CLOSING = """हा शासन निर्णय महाराष्ट्र शासनाच्या www.example.org या संकेतस्थळावर उपलब्ध आहे.
महाराष्ट्राचे राज्यपाल यांच्या आदेशानुसार व नावाने,
उप सचिव
प्रति,
1. सर्व जिल्हाधिकारी.
2. सर्व ग्रंथालय अधिकारी."""


def order(*lines):
    return "\n\n".join(lines).replace("\n", "\n\n")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("above", ["", "तात्काळ"])
def test_a_resolution_gives_its_subject_and_its_decision(method, above):
    text = order(above, SUBJECT, HEAD, "शासन निर्णय :-", DECISION, MORE, CLOSING)
    assert summarize(text, method=method, ratio=1).text == f"{SUBJECT}\n{DECISION}\n{MORE}"


def test_the_decision_may_follow_its_heading_on_one_line_and_a_title_replaces_the_subject():
    text = order(SUBJECT, HEAD, f"परिपत्रक : {DECISION}", MORE, CLOSING)
    assert summarize(text, title="अनुदान वाढले", ratio=1).text == f"परिपत्रक : {DECISION}\n{MORE}"


def test_news_that_quotes_a_resolution_loses_nothing():
    text = order(DECISION, "राज्यपाल यांच्या आदेशानुसार व नावाने हा निर्णय काढण्यात आला.", MORE)
    assert len(summarize(text, ratio=1).sentences) == 3


def test_a_subject_may_be_labelled_and_a_reference_may_open_like_the_decision():
    text = order(HEAD, f"विषय : {SUBJECT}", "शासन निर्णय : ग्रंथालय विभाग, 2020.", "परिपत्रक", DECISION, CLOSING)
    assert summarize(text, ratio=1).text == f"विषय : {SUBJECT}\n{DECISION}"


def test_news_with_such_a_crosshead_and_a_second_resolution_are_not_set_aside():
    news = order(MORE, "शासन निर्णय", DECISION, CLOSING.splitlines()[0])
    one = order(SUBJECT, HEAD, "शासन निर्णय :", DECISION, CLOSING)
    assert MORE in summarize(news, ratio=1).text
    assert MORE in summarize(order(one, one.replace(DECISION, MORE)), ratio=1).text
