import unicodedata

import pytest

from summarizer.engine import InputError
from summarizer.formats import LEGACY_FONTS, read_text
from summarizer.formats.fonts import convert, font_of_typeface
from tests.formats.stories import PUNJABI, pasted, summary_of
from tests.formats.typist import type_in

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
    ],
)
def test_keys(font, keys, punjabi):
    assert convert(keys, font) == punjabi


@pytest.mark.parametrize("font", LEGACY_FONTS)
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


def test_kruti_dev_is_not_taken_for_asees():
    copy = read_text(pasted([*PUNJABI, KRUTI_DEV]))
    assert (copy.font, copy.text.endswith(KRUTI_DEV)) == (None, True)
    assert "legacy font" in copy.notices[0]


@pytest.mark.parametrize(
    "line", ["IND vs SL", "kg km", "Ph.D, M.Sc, B.Tech", "iOS vs macOS", "c Smith b Starc 45", "pH mV"]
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
        ("AnmolUni", None),
        ("Joystix", None),
        ("Raavi", None),
    ],
)
def test_typefaces(typeface, font):
    assert font_of_typeface(typeface) == font
