import unicodedata

import pytest

from summarizer.engine import InputError
from summarizer.formats import read_document, read_text
from summarizer.formats.fonts import convert, font_of_typeface
from tests.formats.makers import docx_of, drawn, paragraph, pdf_of, run
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of
from tests.formats.typist import DEVANAGARI_FONTS, GURMUKHI_FONTS, type_in

KRUTI_DEV = "jkT; ljdkjus 'kkGk can dsY;k vkgsr vkf.k ijh{kk iq<s <dyyh vkgs- gk fu.kZ; vkt >kyk-"


@pytest.mark.parametrize(
    ("font", "keys", "punjabi"),
    [
        ("AnmolLipi", "pRIiKAw 25 AkqUbr ƒ[", "ਪ੍ਰੀਖਿਆ 25 ਅਕਤੂਬਰ ਨੂੰ।"),  # the exam is on 25 October
        ("AnmolLipi", "ipRMsIpl pVHweI aUT EhI AOrq AYnk", "ਪ੍ਰਿੰਸੀਪਲ ਪੜ੍ਹਾਈ ਊਠ ਓਹੀ ਔਰਤ ਐਨਕ"),
        ("AnmolLipi", "k`uqw mMUh a`uqy hYY", "ਕੁੱਤਾ ਮੂੰਹ ਉੱਤੇ ਹੈ"),  # signs keyed out of order, or twice
        ("AnmolLipi", "^br &Oj ijæMd", "\u0a59ਬਰ \u0a5eੌਜ \u0a5bਿੰਦ"),
        ("Chatrik", "pwqf AuWqy isLkfr Erf zr.", "ਪੱਤਾ ਉੱਤੇ \u0a36ਿਕਾਰ ਓਰਾ ਡਰ।"),
        ("Asees", "fgqz;hgb B{z T[Zso fwfbnk.", "ਪ੍ਰਿੰਸੀਪਲ ਨੂੰ ਉੱਤਰ ਮਿਲਿਆ।"),
        ("Asees", "vkH Wg? ;_o", "ਡਾ. ਰੁਪੈ ਸ੍ਵਰ"),
        ("Joy", "w[µy wzsoh BjhA ¥Kshekoh WÕ", "ਮੁੱਖ ਮੰਤਰੀ ਨਹੀਂ ਕ੍ਰਾਂਤੀਕਾਰੀ ਹੈ।"),
        ("Satluj", "î¹¼Ö Ú¯ä êó·ÅÂÆ À°µêð À±á BE¢", "ਮੁੱਖ ਚੋਣ ਪੜ੍ਹਾਈ ਉੱਪਰ ਊਠ 25।"),
        ("Satluj", "ÇêÌ¿ÃÆêñ «ÇèÁÅäÅ ÇÕª", "ਪ੍ਰਿੰਸੀਪਲ ਲੁਧਿਆਣਾ ਕਿਉਂ"),
        ("Kruti Dev", KRUTI_DEV, "राज्य सरकारने शाळा बंद केल्या आहेत आणि परीक्षा पुढे ढकलली आहे. हा निर्णय आज झाला."),
        ("Kruti Dev", "vkfFkZd fLFkfr] lokZauk ikVhZ", "आर्थिक स्थिति, सर्वांना पार्टी"),  # the short i and the reph
        ("Kruti Dev", 'MkWDVj vkS"k/k dksbZ ,sls vkWfQl', "डॉक्टर औषध कोई ऐसे ऑफिस"),
        ("Kruti Dev", "jk’Vªh; f“k{k.k Izkxfr iM+k iqu%", "राष्ट्रीय शिक्षण प्रगति पड़ा पुनः"),
        ("Kruti Dev", "gks.kk&;k gks.kkÚ;k gks.kkj+~;k", "होणाऱ्या होणाऱ्या होणाऱ्या"),  # that will be
        ("Kruti Dev", "‘kgj fo’ks”k ns’k Hkk’kk", "शहर विशेष देश भाषा"),  # curled by a program, or typed so
        ("DevLys", "eqacbZ% 2-5 ¼10%30½ 1]200\\", "मुंबई: 2.5 (10:30) 1,200?"),
        ("Shivaji", "Aaiqa-k isqatI¸ savaa-Mnaa Da^@Tr", "आर्थिक स्थिती, सर्वांना डॉक्टर"),
        ("Shivaji", "maM~I mauMba[- AaOYaQa p`Sna", "मंत्री मुंबई औषध प्रश्न"),
        ("Shivaji", "pavasaanao, 12/5 to 2-3 Tnaa 5%", "पावसाने, 12/5 ते 2-3 टना 5%"),
    ],
)
def test_keys(font, keys, punjabi):
    assert convert(keys, font) == punjabi


@pytest.mark.parametrize("font", GURMUKHI_FONTS)
def test_an_article_in_each_font_is_recognised_and_gives_the_pasted_summary(font):
    keys = type_in(font, pasted(PUNJABI))
    copy = read_text(keys)
    assert (copy.text, copy.font, copy.original, copy.damaged) == (pasted(PUNJABI), font, keys, False)
    assert font in copy.notices[0]
    assert summary_of(copy.text) == summary_of(pasted(PUNJABI))


@pytest.mark.parametrize(
    "keys", ["mMfI ivc Jonw nhIN ivikAw[", "wzvh ftu M'Bk BjhA ftfenk.", "î¿âÆ ÇòÚ Þ¯éÅ éÔÄ ÇòÇÕÁÅ¢"]
)
def test_one_sentence_is_enough(keys):
    assert read_text(keys).text == "ਮੰਡੀ ਵਿਚ ਝੋਨਾ ਨਹੀਂ ਵਿਕਿਆ।"  # no paddy was sold in the market


def test_keys_survive_decomposed_accents_and_invisible_characters():
    assert read_text(unicodedata.normalize("NFD", type_in("Satluj", PUNJABI[1]))).text == PUNJABI[1]
    assert read_text("\u200b".join(type_in("AnmolLipi", PUNJABI[1]))).text == PUNJABI[1]


def test_english_unicode_and_addresses_among_the_keys_stay():
    kept = ["Staff Reporter", "This is the copy that was sent to the desk.", PUNJABI[2]]
    copy = read_text(pasted([*kept, type_in("AnmolLipi", PUNJABI[1]) + " desk@example.org"]))
    assert copy.text == pasted([*kept, PUNJABI[1] + " desk@example.org"])


def test_paragraphs_in_different_fonts_are_each_converted():
    fonts = ["Asees", "Asees", "Satluj", "AnmolLipi"]
    assert read_text(pasted(map(type_in, fonts, PUNJABI))).text == pasted(PUNJABI)


def test_the_editor_can_name_the_font():
    assert read_text("ies", font="AnmolLipi").text == "ਇਸ"
    assert read_text("ies").text == "ies"
    with pytest.raises(InputError, match="Choose from AnmolLipi"):
        read_text("ies", font="Arial")


@pytest.mark.parametrize("font", ["Kruti Dev", "Shivaji"])
def test_a_marathi_article_is_recognised(font):
    story = pasted(MARATHI).replace("र्\u200d", "ऱ्")
    copy = read_text(type_in(font, story))
    assert (copy.text, copy.font, copy.damaged) == (story, font, False)


def test_kruti_dev_is_not_taken_for_asees():
    copy = read_text(pasted([type_in("Asees", PUNJABI[1]), type_in("Asees", PUNJABI[2]), KRUTI_DEV]))
    assert copy.text == pasted([*PUNJABI[1:3], convert(KRUTI_DEV, "Kruti Dev")])


def test_short_lines_of_kruti_dev_are_not_english():
    assert read_text("unh esa ck<+\nyksx ?kj x,\nlc Bhd gS").text == "नदी में बाढ़\nलोग घर गए\nसब ठीक है"


def test_a_word_that_is_too_little_to_convert_is_pointed_out():
    copy = read_text(pasted(["Kyq", *PUNJABI[1:]]))
    assert (copy.font, copy.notices[0][:6]) == (None, "“Kyq…”")


def test_joy_is_told_from_asees_by_a_key_late_in_a_long_line():
    line = f"{PUNJABI[1]} {PUNJABI[2].partition('।')[0]}।"
    assert read_text(type_in("Joy", line)).text == line


def test_an_endless_run_of_signs_is_damage():
    assert read_text("a" * 200_000, "Shivaji").damaged


def test_keys_of_a_font_that_we_lack_are_pointed_out():
    keys = "àæãÚU ×ð´ ¥æÁ ÕãéÌ ÕæçÚUàæ ãé§ü ¥õÚU âÇ¸·Ô¤´ Õ´Î ÚUãè´"
    copy = read_text(pasted([*MARATHI, keys]))
    assert (copy.font, copy.text.endswith(keys)) == (None, True)
    assert "legacy font" in copy.notices[0]


@pytest.mark.parametrize(
    "english",
    [
        "BJP",
        "MLA",
        "(AAP)",
        "COVID-19",
        "WhatsApp",
        "online",
        "BJP-RSS",
        "B.Ed",
        "G20",
        "5G",
        "24x7",
        "1,500",
        "2.5",
        "10:30",
        "12/03/2026",
        "50%",
    ],
)
@pytest.mark.parametrize("is_chosen", [False, True])
@pytest.mark.parametrize("font", ["AnmolLipi", "Asees", *DEVANAGARI_FONTS])
def test_english_among_the_keys_stays_english(font, english, is_chosen):
    before, after = ("ਪਿੰਡ ਦੇ ਲੋਕਾਂ ਨੇ", "ਬਾਰੇ ਗੱਲ ਕੀਤੀ") if font in GURMUKHI_FONTS else ("गावातील लोकांनी आज", "बद्दल चर्चा केली")
    keys = f"{type_in(font, before)} {english} {type_in(font, after)}"
    assert read_text(keys, font if is_chosen else None).text == f"{before} {english} {after}"


def test_a_figure_that_was_typed_in_the_font_is_converted():
    assert read_text("nj 12-5% vkSj 1]200 gS 2026A", "Kruti Dev").text == "दर 12.5% और 1,200 है 2026।"  # the rate is…


def test_a_word_in_capital_keys_is_not_an_acronym_and_an_acronym_takes_its_stop():
    assert read_text("ies QW qoN ijq geI BJP[").text == "ਇਸ ਥਾਂ ਤੋਂ ਜਿਤ ਗਈ BJP।"  # the BJP won from this place


@pytest.mark.parametrize(
    ("mixed", "meant", "font"),
    [
        ("ਮੰਤਰੀ ਨੇ ikswnW nUM Brosw ਦਿੱਤਾ।", "ਮੰਤਰੀ ਨੇ ਕਿਸਾਨਾਂ ਨੂੰ ਭਰੋਸਾ ਦਿੱਤਾ।", "AnmolLipi"),
        ("मंत्री ने fdlkuksa dks Hkjkslk दिया।", "मंत्री ने किसानों को भरोसा दिया।", "Kruti Dev"),
        ("ਮੰਤਰੀ ਨੇ Smart City ਅਤੇ #PunjabNews ਲਿਖਿਆ।", "ਮੰਤਰੀ ਨੇ Smart City ਅਤੇ #PunjabNews ਲਿਖਿਆ।", None),
    ],
)
def test_keys_inside_a_unicode_line(mixed, meant, font):
    copy = read_text(mixed)
    assert (copy.text, copy.font) == (meant, font)


def test_a_document_that_names_kruti_dev_is_converted_by_its_runs():
    copy = read_document("a.docx", docx_of(paragraph(run("xkao ", "Kruti Dev 010"), run("is", "Arial"))))
    assert (copy.text, copy.font) == ("गांव is", "Kruti Dev")


def test_a_pdf_that_names_its_font_is_converted_by_its_runs():
    font = "<</Type/Font/Subtype/TrueType/Encoding/WinAnsiEncoding/FontDescriptor<</FontName/%s/MissingWidth 500>>>>"
    fonts = f"/Resources<</Font<</F{font % 'Plain'}/K{font % 'ABCDEF+KrutiDev010'}>>>>"
    data = pdf_of(drawn("xkao").replace("/F", "/K") + drawn("is", 74), page=fonts)
    copy = read_document("a.pdf", data)
    assert (copy.text, copy.font, copy.original) == ("गांव is", "Kruti Dev", "xkao is")


@pytest.mark.parametrize(
    "line",
    ["IND vs SL", "kg km", "Ph.D, M.Sc, B.Tech", "iOS vs macOS", "c Smith b Starc 45", "pH mV", "... ... ....…...."],
)
def test_short_english_is_not_converted(line):
    assert read_text(line).font is None


@pytest.mark.parametrize(
    ("typeface", "font"),
    [
        ("AnmolLipi Bold", "AnmolLipi"),
        ("GurbaniAkhar", "AnmolLipi"),
        ("DRChatrikWeb", "Chatrik"),
        ("JOY", "Joy"),
        ("Kruti Dev 010", "Kruti Dev"),
        ("DevLys 010", "DevLys"),
        ("Shivaji01", "Shivaji"),
        ("AnmolUni", None),
        ("Joystix", None),
        ("Raavi", None),
    ],
)
def test_typefaces(typeface, font):
    assert font_of_typeface(typeface) == font
