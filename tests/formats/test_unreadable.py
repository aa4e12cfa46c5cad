import pytest

from summarizer.engine import InputError, analyze
from tests.formats.stories import PUNJABI, pasted
from tests.formats.typist import GURMUKHI_FONTS, type_in


@pytest.mark.parametrize(
    "text",
    [
        "Floods hit Punjab",
        "Sensex tumbles 900 pts",
        "SpaceX, IndiGo, ChatGPT top lists",
        "iPhone vs iPad vs MacBook",
        "PBKS vs CSK: Arshdeep, Prabhsimran shine",
        "Kohli c de Kock b Ngidi 45; Gill lbw b Maharaj 12; Jaiswal st Verreynne b Shamsi 7; Pant not out 61",
        "Szczesny, de Ligt, van Dijk, di Maria, de Bruyne, Mkhitaryan, Kvaratskhelia, ter Stegen miss training",
        "Kal Ho Na Ho, Kabhi Khushi Kabhie Gham return",
        "Diwali recipes: kaju katli, gulab jamun, besan laddoo, aloo bhujia, chakli, karanji",
        "Amritsar dhaba serves makki di roti, sarson da saag",
        'Fans chanted "jo bole so nihal" as the team arrived at the airport.',
        "GOVT HIKES MSP FOR KHARIF CROPS",
        "Wheat prices rise sharply. Farmers expect better returns. Traders fear shortages. Mills cut output.",
        "Ward 1 recorded 7 votes. Ward 2 recorded 14 votes. Ward 3 recorded 21 votes. Ward 4 recorded 28 votes.",
    ],
)
def test_english_is_never_refused(text):
    assert analyze(text).language == "en"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((type_in(font, pasted(PUNJABI)), "Punjabi typed in a legacy font") for font in GURMUKHI_FONTS),
        ("mMfI ivc Jonw nhIN ivikAw[", "legacy font"),
        ("jkT; ljdkjus 'kkGk can dsY;k vkgsr vkf.k ijh{kk iq<s <dyyh vkgs-", "Kruti Dev"),
        ("ljdkj us dgk fd fdlkuksa dks enn feysxhA", "Kruti Dev"),
        ("rajya sarkarnao SaaLa baMd kolyaa Aahot AaiNa prIxaa puZo ZklalaI Aaho.", "Shivaji"),
        ("Sarkar ne kisana nu muavza den da elaan kita hai.", "Punjabi written in Latin"),
        ("Ajj pind vich bahut meeh pya te fasal kharab ho gayi.", "Punjabi written in Latin"),
        ("Aaj Punyat khup paus jhala aani shala band aahet.", "Marathi written in Latin"),
        ("Sarkarne shetkaryanna madat denyachi ghoshana keli aahe.", "Marathi written in Latin"),
        (
            "Le gouvernement a annoncé une aide pour les agriculteurs touchés par les inondations.",
            "not read as English",
        ),
        ("Die Regierung hat den Bauern nach dem Hochwasser eine schnelle Hilfe versprochen.", "not read as English"),
        ("ਪੰਜਾਬ حکومت نے کساناں لئی مدد دا اعلان کیتا اے۔", "Shahmukhi"),
    ],
)
def test_other_text_is_refused_with_its_likely_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        analyze(text)


def test_a_short_english_note_on_top_does_not_hide_the_rest():
    note = "Please find the story for the front page. It is to be used in the first edition with a photo.\n\n"
    with pytest.raises(InputError, match="Kruti Dev"):
        analyze(note + "ljdkj us dgk fd fdlkuksa dks enn feysxhA " * 4)
