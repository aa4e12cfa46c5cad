import textwrap

import pytest

from summarizer.engine import InputError, Role, analyze
from summarizer.engine.document import Span
from summarizer.engine.segmenting.segments import Corrections

HEADLINE = "ਸ਼ਹਿਰ ਨੂੰ ਮਿਲਿਆ ਨਵਾਂ ਬੱਸ ਅੱਡਾ"  # the town gets a new bus stand
BODY = "ਨਵਾਂ ਬੱਸ ਅੱਡਾ ਅੱਜ ਲੋਕਾਂ ਲਈ ਖੋਲ੍ਹ ਦਿੱਤਾ ਗਿਆ ਹੈ। ਇੱਥੋਂ ਰੋਜ਼ ਦੋ ਸੌ ਬੱਸਾਂ ਚੱਲਣਗੀਆਂ।"
MORE = "ਬੱਸ ਅੱਡੇ ਵਿੱਚ ਲੋਕਾਂ ਲਈ ਪੀਣ ਵਾਲਾ ਪਾਣੀ ਵੀ ਹੈ। ਬੱਸਾਂ ਦਾ ਸਮਾਂ ਕੰਧ ਉੱਤੇ ਲਿਖਿਆ ਹੈ।"


def roles(text, **options):
    return [sentence.role for sentence in analyze(text, **options).sentences]


def outline(text):
    return [(sentence.role, sentence.story, sentence.unwrapped) for sentence in analyze(text).sentences]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n", "\r", " \n \n"])
def test_headline_and_next_line(gap):
    assert roles(HEADLINE + gap + BODY) == ["headline", "next_line", "body"]


@pytest.mark.parametrize(
    "headline", ["ਕਦੋਂ ਖੁੱਲ੍ਹੇਗਾ ਬੱਸ ਅੱਡਾ?", "ਅੱਡਾ ਤਿਆਰ! ਬੱਸਾਂ ਕਿੱਥੇ?", "ਡਾ. ਗਿੱਲ ਨੇ ਖੋਲ੍ਹਿਆ ਅੱਡਾ", "ਪੱਤਰਕਾਰ ਉੱਤੇ ਬੱਸ ਅੱਡੇ ਵਿੱਚ ਹਮਲਾ"]
)
def test_a_headline_is_one_sentence_whatever_it_holds(headline):
    assert outline(f"{headline}\n{BODY}")[0] == ("headline", 0, headline)


def test_a_title_makes_the_first_sentence_the_next_line():
    assert roles(BODY) == ["body", "body"]
    assert roles(BODY, title=HEADLINE) == ["next_line", "body"]


def test_a_lone_line_is_not_a_headline():
    assert roles(HEADLINE) == ["body"]


@pytest.mark.parametrize("name", ["pa-story", "mr-story"])
def test_a_story_has_no_headline(sample, name):
    assert set(roles(sample(name))) == {"body"}


@pytest.mark.parametrize("name", ["pa-page", "mr-page"])
def test_a_page_has_three_stories_and_one_duplicate(sample, name):
    found = outline(sample(name))
    assert [story for role, story, _ in found if role == "headline"] == [0, 1, 2]
    assert [story for role, story, _ in found if role == "next_line"] == [0, 1, 2]
    assert [role for role, _, _ in found].count("duplicate") == 1


@pytest.mark.parametrize("name", ["pa-news", "mr-news", "pa-page", "mr-page", "pa-story", "mr-story"])
@pytest.mark.parametrize("width", [38, 60, 80])
def test_hard_wrapping_changes_nothing(sample, name, width):
    paragraphs = sample(name).split("\n\n")
    wrapped = "\n\n".join(textwrap.fill(paragraph, width, break_on_hyphens=False) for paragraph in paragraphs)
    assert outline(wrapped) == outline("\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs))


def test_one_wrapped_sentence_is_not_a_headline():
    assert roles("ਪਿੰਡ ਦੀ ਪੰਚਾਇਤ ਨੇ ਸਕੂਲ ਦੀ\nਨਵੀਂ ਕੰਧ ਬਣਵਾਈ ਹੈ।") == ["body"]


@pytest.mark.parametrize(
    ("line", "role"),
    [
        ("ਪੱਤਰ ਪ੍ਰੇਰਕ", "byline"),
        ("ਬਠਿੰਡਾ, 12 ਮਾਰਚ", "dateline"),
        ("ਫੋਟੋ: ਨਵੇਂ ਅੱਡੇ ਉੱਤੇ ਖੜ੍ਹੀਆਂ ਬੱਸਾਂ।", "caption"),
        ("ਅੱਡੇ ਦਾ ਦ੍ਰਿਸ਼ (ਫਾਈਲ ਫੋਟੋ)", "caption"),
        ("ਇਹ ਵੀ ਪੜ੍ਹੋ: ਰੇਲ ਕਿਰਾਇਆ ਵਧਿਆ", "also_read"),
        ("ਰੋਜ਼ ਦੋ ਸੌ ਬੱਸਾਂ", "subheading"),
    ],
)
def test_furniture_under_a_headline(line, role):
    assert roles(f"{HEADLINE}\n{line}\n{BODY}") == ["headline", role, "next_line", "body"]


@pytest.mark.parametrize(
    ("code", "line"), [("hi", "ये खबर भी पढ़ें: रेल का किराया बढ़ा"), ("pa", "ਤੁਸੀਂ ਸਾਨੂੰ ਟਵਿੱਟਰ ਉੱਤੇ ਫੋਲੋ ਕਰ ਸਕਦੇ ਹੋ।")]
)
def test_a_closing_call_to_read_or_follow_is_in_no_extract(sample, code, line):
    last = analyze(f"{sample(f'{code}-news').strip()}\n{line}").sentences[-1]
    assert (last.text, last.role) == (line, "also_read")


def test_a_subheading_does_not_start_a_story():
    found = outline(f"{HEADLINE}\n\n{BODY}\n\nਅੱਡੇ ਦੀਆਂ ਸਹੂਲਤਾਂ\n\n{MORE}")
    assert found[3][:2] == ("subheading", 0)


def test_a_long_sentence_that_lost_its_stop_is_not_a_headline():
    slip = "ਸਵੇਰੇ ਛੇ ਵਜੇ ਤੋਂ ਰਾਤ ਦਸ ਵਜੇ ਤੱਕ ਹਰ ਪੰਦਰਾਂ ਮਿੰਟ ਮਗਰੋਂ ਵੱਡੇ ਸ਼ਹਿਰਾਂ ਲਈ ਇੱਕ ਬੱਸ ਜਾਂਦੀ ਰਹੀ ਹੈ"
    assert set(roles(f"{BODY}\n{slip}\nਮੌਸਮ ਸਾਫ਼ ਰਿਹਾ।")) == set(roles(f"{slip}\n{BODY}")) == {"body"}


@pytest.mark.parametrize("name", ["pa-page", "mr-page"])
def test_a_page_whose_first_story_has_no_headline(sample, name):
    assert [story for role, story, _ in outline(sample(name).split("\n", 1)[1]) if role == "headline"] == [1, 2]


def test_a_byline_run_into_the_text_still_starts_a_story():
    story = "नवा पूल आज खुला झाला. पुलावरून वाहतूक सुरू झाली."
    text = f"पुलाचे काम पूर्ण\n{story}\nपूल खुला\nप्रतिनिधी, नाशिक नवा पूल पाहण्यासाठी गर्दी झाली. पुलावर वाहतूक वाढली."
    assert roles(text).count("headline") == 2
    assert roles(text.replace("प्रतिनिधी, नाशिक ", "")).count("headline") == 1


def test_a_comma_runs_on_over_a_blank_line():
    assert [text for _, _, text in outline("आजी हसून म्हणाली,\n\n“उद्या लवकर ये.”")] == ["आजी हसून म्हणाली, “उद्या लवकर ये.”"]


def test_marathi_furniture():
    text = "पुलाचे काम अखेर पूर्ण\nप्रतिनिधी, नाशिक\nनवा पूल आज खुला झाला. हेही वाचा : कांदा महागला\nवाहतूक सुरळीत आहे."
    assert roles(text) == ["headline", "byline", "next_line", "also_read", "body"]


@pytest.mark.parametrize(
    ("first", "second", "is_duplicate"),
    [
        ("ਸਕੂਲ ਅੱਜ ਬੰਦ ਹਨ।", "ਸਕੂਲ ਅੱਜ ਬੰਦ ਹਨ।", True),
        ("ਸਕੂਲ ਅੱਜ ਬੰਦ ਹਨ।", "ਸਕੂਲ, ਅਜ ਬਂਦ ਹਨ!", True),
        ("ਵੱਖ-ਵੱਖ ਸਕੂਲ ੧੨ ਦਿਨ ਬੰਦ ਹਨ।", "ਵੱਖ ਵੱਖ ਸਕੂਲ 12 ਦਿਨ ਬੰਦ ਹਨ।", True),
        ("ਸਕੂਲ ਅੱਜ ਬੰਦ ਹਨ।", "ਸਕੂਲ ਅੱਜ ਬੰਦ ਨਹੀਂ ਹਨ।", False),
        ("ਭਾਅ 46.5 ਰੁਪਏ ਹੈ।", "ਭਾਅ 465 ਰੁਪਏ ਹੈ।", False),
        ("ਪਾਰਾ -5 ਡਿਗਰੀ ਹੈ।", "ਪਾਰਾ 5 ਡਿਗਰੀ ਹੈ।", False),
        ("ਵਾਧਾ 5% ਹੈ।", "ਵਾਧਾ ₹5 ਹੈ।", False),
        ("ਸਕੋਰ 1-12 ਹੈ।", "ਸਕੋਰ 11-2 ਹੈ।", False),
        ("शेतकऱ्यांना मदत मिळाली.", "शेतकर्\u200dयांना मदत मिळाली.", True),
    ],
)
def test_duplicates(first, second, is_duplicate):
    assert roles(f"{first} {second}") == ["body", "duplicate" if is_duplicate else "body"]


def test_an_editor_can_split_and_join():
    second = BODY.index("ਇੱਥੋਂ")
    assert len(analyze(BODY, corrections=Corrections(joins=[second])).sentences) == 1
    split = analyze(BODY, corrections=Corrections(splits=[BODY.index("ਅੱਜ"), 0, len(BODY) - 1]))
    assert [sentence.text.split()[0] for sentence in split.sentences] == ["ਨਵਾਂ", "ਅੱਜ", "ਇੱਥੋਂ"]


def span_of(part, text):
    return Span(text.index(part), text.index(part) + len(part))


def stories(text, **corrections):
    return [(s.role, s.story) for s in analyze(text, corrections=Corrections(**corrections)).sentences]


# One feature on a girl who became a judge. Each crosshead turns to another side of her life.
FEATURE = """ਦੋਧੀ ਦੀ ਧੀ ਬਣੀ ਜੱਜ
ਮਾਨਸਾ ਦੀ ਕਿਰਨਦੀਪ ਕੌਰ ਨੇ ਜੱਜ ਬਣਨ ਦੀ ਪ੍ਰੀਖਿਆ ਪਾਸ ਕਰ ਲਈ ਹੈ। ਉਸ ਦੇ ਪਿਤਾ ਘਰ-ਘਰ ਦੁੱਧ ਵੇਚਦੇ ਹਨ। ਨਤੀਜਾ ਸੋਮਵਾਰ ਨੂੰ ਆਇਆ।
ਜਦੋਂ ਫ਼ੀਸ ਲਈ ਮੱਝ ਵਿਕੀ
ਉਸ ਸਾਲ ਘਰ ਵਿੱਚ ਪੈਸੇ ਨਹੀਂ ਸਨ। ਪਿਤਾ ਨੇ ਮੰਡੀ ਜਾ ਕੇ ਮੱਝ ਵੇਚ ਦਿੱਤੀ। ਕਿਰਨਦੀਪ ਸਾਰੀ ਰਾਤ ਰੋਂਦੀ ਰਹੀ।
ਲਾਇਬ੍ਰੇਰੀ ਬਣੀ ਸਹਾਰਾ
ਕਿਰਨਦੀਪ ਰੋਜ਼ ਸਾਈਕਲ ਉੱਤੇ ਕਾਲਜ ਦੀ ਲਾਇਬ੍ਰੇਰੀ ਜਾਂਦੀ ਸੀ। ਮਹਿੰਗੀਆਂ ਕਿਤਾਬਾਂ ਉੱਥੇ ਮਿਲ ਜਾਂਦੀਆਂ ਸਨ।"""


def test_crossheads_that_change_the_subject_still_make_one_story():
    assert {story for _, story in stories(FEATURE)} == {0}
    assert roles(FEATURE).count("subheading") == 2


def test_an_editor_can_say_several_stories():
    assert [story for role, story in stories(FEATURE, stories="several") if role == "headline"][:2] == [0, 1]
    assert stories(f"{BODY}\n{MORE}", stories="several") == [("body", 0), ("body", 0), ("body", 1), ("body", 1)]


def test_an_editor_can_say_one_story(sample):
    found = stories(sample("pa-page"), stories="one")
    assert {story for _, story in found} == {0}
    assert [role for role, _ in found if "head" in role] == ["headline", "subheading", "subheading"]
    assert stories("पुणे : दुचाकी चोरीला गेली.\nठाणे : पाणी बंद राहील.", stories="one") == [("body", 0), ("body", 0)]


@pytest.mark.parametrize(
    ("part", "role", "expected"),
    [
        ("ਜਦੋਂ ਫ਼ੀਸ ਲਈ ਮੱਝ ਵਿਕੀ", Role.HEADLINE, ("headline", 1)),
        ("ਜਦੋਂ ਫ਼ੀਸ ਲਈ ਮੱਝ ਵਿਕੀ", Role.BODY, ("body", 0)),
        ("ਦੋਧੀ ਦੀ ਧੀ ਬਣੀ ਜੱਜ", Role.SUBHEADING, ("subheading", 0)),
        ("ਦੋਧੀ ਦੀ ਧੀ ਬਣੀ ਜੱਜ", Role.BODY, ("body", 0)),
        ("ਨਤੀਜਾ ਸੋਮਵਾਰ ਨੂੰ ਆਇਆ।", Role.SUBHEADING, ("subheading", 0)),
    ],
)
def test_an_editor_can_mark_a_role(part, role, expected):
    document = analyze(FEATURE, corrections=Corrections(roles=((span_of(part, FEATURE), role),)))
    assert [(s.role, s.story) for s in document.sentences if s.text == part] == [expected]


def test_marking_everything_as_a_headline_still_gives_a_document():
    assert [role for role, _ in stories(BODY, roles=((Span(0, len(BODY)), Role.HEADLINE),))] == ["headline"]


def test_corrections_hash_whatever_they_were_made_from():
    stored = Corrections([3], [9], "one", [[[0, 4], "headline"]], [[5, 8]])
    assert {stored} == {Corrections((3,), (9,), "one", ((Span(0, 4), Role.HEADLINE),), (Span(5, 8),))}


@pytest.mark.parametrize("wrong", [{"stories": "two"}, {"roles": ((Span(0, 4), Role.DUPLICATE),)}])
def test_corrections_refuse_what_an_editor_cannot_say(wrong):
    with pytest.raises(InputError):
        Corrections(**wrong)
