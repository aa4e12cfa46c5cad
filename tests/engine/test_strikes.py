"""In the examples, ⟦ and ⟧ enclose what is struck out."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import Brief, analyze, summarize
from summarizer.engine.languages import all_languages
from summarizer.engine.rewriting import brief_of_text
from summarizer.engine.segmenting.segments import Corrections
from summarizer.engine.words.tokens import has_word


def marked(document):
    text = document.text
    for start, end in reversed([strike.span for strike in document.strikes]):
        text = f"{text[:start]}⟦{text[start:end]}⟧{text[end:]}"
    return text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("mr", "गावात पाणी आंदोलन⟦ ( water protest )⟧ सुरू झाले."),
        ("mr", "सरपंच सुनील पाटील⟦ (Sunil Patil)⟧ यांनी पूल खुला केला."),
        ("mr", "सभेत सुनील पाटील⟦ (Sunil Patil)⟧ला मान मिळाला."),
        ("mr", "पूल आज खुला झाला. ⟦( New Bridge Opens In Village ) ⟧गावात मोठी गर्दी झाली."),
        ("hi", "सभा में सुनील पाटिल ⟦(Sunil Patil)⟧ने भाषण दिया।"),
        ("pa", "⟦Health Tips : ⟧ਗਰਮੀ ਵਿੱਚ ਪਾਣੀ ਵੱਧ ਪੀਣਾ ਚਾਹੀਦਾ ਹੈ।"),
        ("pa", "⟦Moga News: ⟧⟦ਦੱਸ ਦੇਈਏ ਕਿ ⟧ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈ ਗਿਆ ਹੈ।"),
        ("pa", "⟦2024-02-03 10:15:42 ⟧⟦( ਪਿੰਡ ਬਿਊਰੋ ) ⟧ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈਣ ਨਾਲ ਫ਼ਸਲ ਡੁੱਬ ਗਈ ਹੈ।"),
        ("pa", "ਮੋਗਾ, 5 ਮਈ⟦ (ਪੱਤਰ ਪ੍ਰੇਰਕ)⟧ : ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈ ਗਿਆ ਹੈ।"),
        ("pa", "ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈ ਗਿਆ ਹੈ⟦, ਪੜ੍ਹੋ ਪੂਰੀ ਖ਼ਬਰ⟧। ਲੋਕ ਡਰੇ ਹੋਏ ਹਨ।"),
        ("mr", "⟦गा. वा. प्रतिनिधी, ⟧पुणे : नवा पूल आज खुला झाला."),
        ("mr", "⟦वृत्तसंस्था, नवी दिल्ली ⟧नवा पूल आज खुला झाला."),
        ("mr", "पूल खुला झाला. ⟦(हेही वाचा : कांदा महागला) ⟧गावात मोठी गर्दी झाली."),
        ("mr", "पूल खुला झाला. ⟦— Asha Patil (@asha_p) March 3, 2024 ⟧गावात मोठी गर्दी झाली."),
        ("hi", "नई दिल्ली⟦, एजेंसी⟧: नया पुल आज खुल गया है।"),
        ("gu", "⟦Gujarat Weather: ⟧આજે ભારે વરસાદ પડશે. ⟦ઉલ્લેખનીય છે કે, ⟧નદીમાં પૂર આવ્યું છે."),
        ("bn", "আজ ভারী বৃষ্টি হয়েছে। ⟦উল্লেখ্য, ⟧নদীর জল অনেক বেড়েছে।"),
        ("ta", "இன்று கனமழை பெய்தது. ⟦இதனிடையே, ⟧ஆற்றில் வெள்ளம் வந்தது."),
        ("te", "⟦పల్లె, వెబ్ డెస్క్: ⟧ఈరోజు భారీ వర్షం కురిసింది."),
        ("kn", "⟦Updated: Mar 3, 2024, 10:15 AM IST ⟧ಇಂದು ಭಾರಿ ಮಳೆ ಸುರಿದಿದೆ."),
        ("en", "PUNE⟦ (PTI)⟧ - The bridge opened. ⟦Meanwhile, ⟧Nashik waits for one. Meanwhile, the river rose."),
        ("pa", "ਮੋਗਾ : ⟦Moga Crime News : ⟧ਪੁਲਿਸ ਨੇ ਦੋ ਚੋਰ ਫੜ ਲਏ ਹਨ।"),
        ("pa", "⟦Ludhiana News ⟧ਲੁਧਿਆਣਾ ਵਿੱਚ ਨਵਾਂ ਪੁਲ ਖੁੱਲ੍ਹ ਗਿਆ ਹੈ।"),
        ("pa", "⟦Eye Flu : ⟧ਬਰਸਾਤ ਵਿੱਚ ਅੱਖਾਂ ਦਾ ਰੋਗ ਫੈਲ ਰਿਹਾ ਹੈ।"),
        ("mr", "गावातला नवा पूल⟦ (पान २ वर)⟧ आज खुला झाला."),
        ("mr", "⟦: ⟧गावातला नवा पूल आज खुला झाला."),
        # What carries meaning stays.
        ("pa", "Ludhiana News ਨੇ ਲੁਧਿਆਣਾ ਦੇ ਪੁਲ ਦੀ ਖ਼ਬਰ ਛਾਪੀ ਹੈ।"),
        ("mr", "Gaav News वाहिनीने पुलाची बातमी आज दाखवली."),
        ("mr", "मुंबई : रिझर्व्ह बँकेने (RBI) आणि बाजार समितीने ( APMC ) दर बदलले."),
        ("hi", "आवास योजना (Urban) का पैसा एक्स (Twitter) पर चर्चा में है।"),
        ("hi", "सरकार ने यह धारा ( section 144 ) आज से लगा दी है।"),
        ("hi", "जांच की रिपोर्ट ( not final ) आज आ गई है।"),
        ("hi", "पटना⟦ (Patna)⟧ और रांची⟦ (Ranchi)⟧ में पूर्व मुख्यमंत्री (Asha Verma) ने सभा की।"),
        ("hi", "Asha Verma: हम यह पुल जल्दी बनाएंगे।"),
        ("hi", "Mumbai: नया पुल आज खुल गया है।"),
        ("hi", "Fact Check: पुल गिरने का वीडियो वायरल है।"),
        ("hi", "ये चीजें जरूरी हैं।\nVitamin C: यह संतरे में मिलता है।"),
        ("pa", "ਪੱਤਰਕਾਰ: ਪੁਲ ਕਦੋਂ ਤੱਕ ਬਣੇਗਾ?"),
        ("pa", "ਤਹਿਰੀਕ-ਏ-ਇਨਸਾਫ਼ (ਪੀਟੀਆਈ) ਨੇ ਰੈਲੀ ਕੀਤੀ ਹੈ।"),
        ("mr", "शेतकरी प्रतिनिधी, पुणे जिल्हा बँक आणि सरकार यांची बैठक झाली."),
        ("mr", "सरपंच म्हणाले, “पूल झाला. दरम्यान रस्ताही पूर्ण झाला.” दरम्यानच्या काळात पाऊस पडला."),
        ("hi", "वह गांव गया। वहीं उसकी मौत हो गई।"),
        ("en", "The bank (State Bank) said 3 March 2024, 10:15 was the deadline."),
    ],
)
def test_what_is_struck_and_what_stays(code, text):
    assert marked(analyze(re.sub("[⟦⟧]", "", text), code)) == text


@pytest.mark.parametrize(
    ("title", "lead"),
    [
        ("Asha Verma : पूल खुला", "⟦Asha Verma: ⟧गावातला नवा पूल आज खुला झाला."),
        ("पूल खुला", "⟦West Bengal Politics Today | ⟧गावातला नवा पूल आज खुला झाला."),
        ("पूल खुला", "⟦IND vs AUS: ⟧गावातला सामना आज पावसाने थांबला."),
        ("पूल खुला", "Asha Verma: पुलाच्या कामात मोठा भ्रष्टाचार झाला आहे."),
        ("Asha Verma : पूल खुला", "Asha Verma: “हा पूल वेळेत पूर्ण झाला.”"),
        ("Nagpur : पूल खुला", "Nagpur: गावातला नवा पूल आज खुला झाला."),
        ("Exit Poll : सत्तांतर", "Exit Poll: राज्यात यंदा सत्तांतर होणार आहे."),
    ],
)
def test_a_label_that_may_be_a_speaker_is_struck_only_on_evidence(title, lead):
    assert marked(analyze(re.sub("[⟦⟧]", "", lead), "mr", title)) == lead


FIRST, SECOND = "गावात पाणी आंदोलन ( water protest ) सुरू झाले.", "दरम्यान, सरपंचांनी बैठक बोलावली आहे."
TEXT = f"{FIRST} {SECOND}"


def test_a_filler_goes_only_when_what_it_follows_is_gone():
    document = analyze(TEXT)
    assert [strike.unless for strike in document.strikes] == [None, 0]
    assert Brief.of_sentences(document, document.sentences).text == f"गावात पाणी आंदोलन सुरू झाले. {SECOND}"
    assert Brief.of_sentences(document, document.sentences[1:]).text == "सरपंचांनी बैठक बोलावली आहे."


def test_a_summary_lacks_the_tag_and_its_sentences_stay_exact():
    summary = summarize(TEXT, method="lead", words=5)
    [excerpt] = summary.brief.excerpts
    assert (summary.text, summary.over_cap) == ("गावात पाणी आंदोलन सुरू झाले.", False)
    assert summary.sentences[0].text == FIRST
    assert "".join(TEXT[start:end] for start, end in excerpt.spans) == summary.text


def test_a_restored_strike_is_listed_and_published():
    tag, _ = analyze(TEXT).strikes
    document = analyze(TEXT, corrections=Corrections(restored=(tag.span,)))
    assert [strike.is_restored for strike in document.strikes] == [True, False]
    assert Brief.of_sentences(document, document.sentences[:1]).text == FIRST


def test_a_typed_sentence_is_recognised_in_its_struck_form():
    document = analyze(f"पूल ( new bridge in the old village opens today ) खुला झाला. {SECOND}")
    brief = brief_of_text(document, "पूल खुला झाला. सरपंचांनी बैठक बोलावली आहे.")
    assert brief.spans == [sentence.span for sentence in document.sentences]


def test_a_line_that_is_all_timestamp_and_bureau_is_no_headline():
    document = analyze("2024-02-03 10:15:42   ( ਪਿੰਡ ਵਾਲੇ ਬਿਊਰੋ\n   )ਨਹਿਰ ਵਿੱਚ ਪਾੜ ਪੈ ਗਿਆ ਹੈ।")
    assert [(s.role, s.published()[:4]) for s in document.sentences] == [("dateline", "2024"), ("body", "ਨਹਿਰ")]


@pytest.mark.parametrize("language", all_languages().values())
def test_every_language_has_its_lists(language):
    assert all(language.keys(name) for name in ("fillers", "fillers_before_comma", "teasers"))


PIECES = ["पूल खुला झाला", "गावात", ". ", " ", " ", "\n", ", ", "दरम्यान", "( farm laws )", "Health Tips : ", "(", ")"]
PIECES += ["2024-02-03 10:15:42", "प्रतिनिधी", "पुणे", ":", "— A (@a) ", "(हेही वाचा)", "जाणून घ्या", "pic.twitter.com/a1"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.integers(3, 12))
def test_strikes_are_apart_leave_words_and_keep_the_caps(pieces, cap):
    text = "".join(pieces) + " सभा आज संपली. गावकऱ्यांनी सरपंचांचे आभार मानले आणि सगळे आपापल्या घरी परतले."
    document = analyze(text, "mr")

    edges = [edge for strike in document.strikes for edge in strike.span]
    assert edges == sorted(edges)
    for strike in document.strikes:
        sentence = document.sentences[strike.sentence]
        assert sentence.start <= strike.span.start < strike.span.end <= sentence.end
        assert has_word(sentence.published(()))
    by_words, by_characters = summarize(text, "mr", words=cap), summarize(text, "mr", characters=5 * cap)
    assert by_words.over_cap or len(by_words.text.split()) <= cap
    assert by_characters.over_cap or len(by_characters.text) <= 5 * cap
