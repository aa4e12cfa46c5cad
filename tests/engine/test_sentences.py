import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.engine import analyze
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.segmenting.sentences import split_sentences
from summarizer.engine.words.tokens import find_words

PIECES = [*".।?!…|\"'“”(), ", ". ", "..", "\u200c", "ਸੀ", "है", "डॉ", "दे", "ఉంది", "No", "The", "a", "5", "ा", "\u093c"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from(list(all_languages())))
def test_spans_are_in_order_and_lose_no_letter(pieces, code):
    text = f"word {''.join(pieces)}".strip()

    spans = list(split_sentences(text, get_language(code)))

    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert "".join(word for start, end in spans for word in find_words(text[start:end])) == "".join(find_words(text))


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("pa", "ਮੀਂਹ ਪਿਆ। ¦ ਗਲੀਆਂ ਭਰ ਗਈਆਂ | ¦ ਕੀ ਸਕੂਲ ਖੁੱਲ੍ਹਣਗੇ? ¦ ਪਤਾ ਨਹੀਂ॥"),
        ("pa", "ਉਹ ਘਰ ਸੀ. ¦ ਡਾ. ਕੇ. ਸੀ. ਗਿੱਲ ਬਾਹਰ ਸਨ."),
        ("pa", "“ਗੱਡੀ ਕਦੋਂ ਆਵੇਗੀ?” ਬੱਚੇ ਨੇ ਪੁੱਛਿਆ। ¦ ਮਾਂ ਚੁੱਪ ਰਹੀ।"),
        ("mr", "खर्च ३.५ कोटी आहे. ¦ “काम थांबणार नाही.” असे ते म्हणाले."),
        ("mr", "नियम १२.४. प्रमाणे रजा मिळेल. ¦ परिच्छेद ३.१.२. येथे अट आहे. ¦ कलम ७. नुसार दंड होईल."),
        ("pa", "ਧਾਰਾ 4.2. ਅਧੀਨ ਛੁੱਟੀ ਮਿਲੇਗੀ। ¦ 4.3. ਅਰਜ਼ੀ ਪਹਿਲਾਂ ਦਿਓ।"),
        ("en", "Rule 12.4. of the code applies. ¦ 12.5. Leave is paid. ¦ The index rose to 4.5. ¦ Banks gained."),
        ("hi", "बारिश हो रही है. ¦ इन गांवों में पानी है."),
        ("bn", "তিনি বলেন, ‘কাজ চলবে।’ ¦ সভা শেষ হয়।"),
        ("en", "Write to desk@example.com (see p. 4). ¦ “Why?” she asked."),
    ],
)
def test_stops_quotations_and_numbers(code, marked):
    text = marked.replace(" ¦ ", " ")

    assert [text[start:end] for start, end in split_sentences(text, get_language(code))] == marked.split(" ¦ ")


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        # A word of one syllable is not always an initial.
        ("hi", "पहले टिकट ले लें. ¦ गाड़ी दस बजे छूटेगी."),
        ("hi", "किसी को चोट नहीं आई. ¦ बस खाली थी."),
        ("hi", "मेला लगेगा अगले महीने में. ¦ तैयारी शुरू है."),
        ("hi", "सभा में आई. पी. सिंह और एस. आई. वर्मा बोले."),
        ("gu", "એ તો આવશે જ. ¦ ગામ રાહ જુએ છે."),
        ("mr", "थोडं पाणी पिऊ. ¦ आता कपडे धू. ¦ ते वाळायला वेळ लागेल."),
        ("mr", "हे पुस्तक व. पु. काळे आणि गो. ना. दातार यांनी वाचले."),
        ("pa", "ਬੱਸ ਆ ਰਹੀ ਏ. ¦ ਉਹ ਅੱਡੇ ਤੇ ਖੜ੍ਹਾ ਹੈ."),
        ("ta", "தலைவர் க. மலர்விழி வந்தார். ¦ ரூ. 500 வழங்கினார்."),
        ("kn", "ಡಾ. ಎಂ.ಎಸ್. ರಾವ್ 6 ಕಿ.ಮೀ. ನಡೆದರು. ¦ ಶೇ. 40 ಜನ ಬಂದರು."),
        ("en", "Thomas A. Rao flew to the U.S. ¦ The talks begin at 9 a.m. on Monday."),
        # Among dandas, a full stop after an unlisted short word is an abbreviation's.
        ("hi", "सभा हुई। ¦ उसमें कैप्. राठौर बोले। ¦ लोग खुश थे।"),
        ("hi", "सभा हुई। ¦ टीम खूब खेली. ¦ लोग खुश थे. ¦ मैच खत्म हुआ."),
        # Some words are short forms only before a number.
        ("en", "Gate No. 5 shuts on Jan. 12. ¦ The guard said no. ¦ Work ends in Feb. ¦ Buses will wait."),
        ("ta", "தேர்வு செப். 12 அன்று நடக்கும். ¦ முடிவு பிறகு வரும்."),
        # Dots are a pause, except after a finite verb or before a capital.
        ("te", "మంత్రి మాట్లాడుతూ.. పనులు మొదలయ్యాయని వివరించారు.. ¦ రైతులు సంతోషించారు."),
        ("te", "రేపు వస్తారు... అని ఆమె చెప్పింది."),
        ("ta", "மழை பெய்த நிலையில்.. பள்ளி மூடப்பட்டது... ¦ மாணவர்கள் திரும்பினர்."),
        ("mr", "पाऊस थांबला.. ¦ मुले बाहेर पडली."),
        ("en", "We waited… and waited… ¦ Nobody came."),
    ],
)
def test_short_forms_and_dots_in_every_script(code, marked):
    text = marked.replace(" ¦ ", " ")

    assert [text[start:end] for start, end in split_sentences(text, get_language(code))] == marked.split(" ¦ ")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("hi", "मुंबई महापालिका आयुक्त ने पुणे का दौरा किया।"),
        ("hi", "शरद पवार कोल्हापुर में हैं."),
        ("hi", "बारिश कब होगी?"),
        ("mr", "दुकान बंद होतं का?"),
        ("mr", "उत्तर प्रदेश सरकार नवीन योजना सुरू करणार आहे।"),
        ("mr", "राहुल शर्मा यांनी राजीनामा दिला."),
        ("mr", "“हम यह काम नहीं रुकने देंगे और सब को साथ लेकर चलेंगे।” " * 40 + "असे ते म्हणाले आणि सभा संपली. " * 200),
    ],
    ids=lambda value: value[:12],
)
def test_hindi_and_marathi_are_told_apart(code, text):
    assert analyze(text).language == code


@pytest.mark.parametrize(
    "address",
    [
        "story.php?ID=4521",
        "https://example.org/News.Today/a.aspx?Page=2&Q=ab!Cd",
        "www.Example.Com/शेती.बातम्या",
        "example.in/read?Id=7",
        "लोकसत्ता.कॉम",
        "लोकसत्ता.कॉमवर",
        "बातमीपत्र.com",
        "asha.Patil@example.Org",
        "@asha.Patil",
        "@गावकरी.मंडळ",
        "pic.example.com/Ab3.Xy",
        "booking.Com",
    ],
)
def test_an_address_is_never_cut_and_a_stop_after_it_still_ends_the_sentence(address):
    expected = [f"माहिती {address} येथे आहे.", f"अर्ज करण्याचा पत्ता {address}?", "मुदत उद्या संपेल."]

    assert [sentence.text for sentence in analyze(" ".join(expected), "mr").sentences] == expected


def test_a_verb_before_a_stop_is_no_name_of_a_site():
    assert len(analyze("बारिश हो रही है.इन गांवों में पानी है.", "hi").sentences) == 2


@pytest.mark.parametrize(("end", "count"), [("।,", 2), (".,", 2), (",", 1), ("?”,", 1)])
def test_a_comma_after_a_paragraphs_stop_does_not_run_on(end, count):
    # Rain did great harm to the onions. Officials will count the loss this week.
    text = f"पावसाने कांद्याचे मोठे नुकसान झाले{end}\n\nअधिकारी या आठवड्यात पंचनामे करणार आहेत."
    assert len(analyze(text).sentences) == count
