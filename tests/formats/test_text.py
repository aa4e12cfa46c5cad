import pytest

from summarizer.engine import InputError
from summarizer.engine.screening.checks import MAX_CHARACTERS
from summarizer.formats import Copy, read_text
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of


@pytest.mark.parametrize(
    "text",
    [
        pasted(PUNJABI),
        pasted(MARATHI) + "\n",
        "",
        "  indented\twith a tab  \n\n\n\n",
        "वार्\u200dया अ\u200dॅप श्\u200cव র\u200d্যাব ಹೋಮ್\u200c",
        "ਵਧਾਈ 🎉 👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥",
        "Gill made 104* and Pant 61* as 2*3*4 fell.",
        "#Punjab is trending, says @desk_user_one, in report_final_2.txt",
        "* a list item\n* another",
        "The vote was at 10:15 - Modi: no comment.",
        "He cited [1](see below) and =SUM(A1) <b>&amp;</b>.",
    ],
)
def test_clean_text_passes_unchanged(text):
    assert read_text(text) == Copy(text, text)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("ਇੱਕ\r\nਦੋ\rਤਿੰਨ\x0bਚਾਰ\u2028ਪੰਜ\u2029ਛੇ", "ਇੱਕ\nਦੋ\nਤਿੰਨ\nਚਾਰ\nਪੰਜ\n\nਛੇ"),
        ("\ufeffਸਰ\u200bਕਾਰ\xa0ਨੇ\u202fਕਿ\u2060ਹਾ\u200e", "ਸਰਕਾਰ ਨੇ ਕਿਹਾ"),
        ("सर\xadकार gov\xad\nernment", "सरकार government"),
        ("ਸਰ\x00ਕਾਰ\x07 ਨੇ\x1b\x7f", "ਸਰਕਾਰ ਨੇ"),
        ("ਗਿਆ।\u200c \u200dਅੱਜ", "ਗਿਆ। ਅੱਜ"),
        ("\x1b[32mਸਰਕਾਰ\x1b[0m", "ਸਰਕਾਰ"),
        ("ﬁrst ofﬁce", "first office"),
        ("# ਸਿਰਲੇਖ\nਖਬਰ ਆਈ।\n## ਦੂਜਾ ##\nਹੋਰ।", "ਸਿਰਲੇਖ\n\nਖਬਰ ਆਈ।\n\nਦੂਜਾ\n\nਹੋਰ।"),
        ("मथळा\n=====\nबातमी आली.", "मथळा\n\nबातमी आली."),
        ("---\ntitle: x\n---\nबातमी आली.", "बातमी आली."),
        ("*ਵੱਡੀ ਖਬਰ*\nਅੱਜ *ਮੀਂਹ* ਪਿਆ।", "ਵੱਡੀ ਖਬਰ\n\nਅੱਜ ਮੀਂਹ ਪਿਆ।"),
        ("**पुण्या**त _आज_ *_पाऊस_* आला.", "पुण्यात आज पाऊस आला."),
        ("*ਚੰਡੀਗੜ੍ਹ:* ਮੀਂਹ ਪਿਆ।", "ਚੰਡੀਗੜ੍ਹ: ਮੀਂਹ ਪਿਆ।"),
        ("See [the order](https://example.org/a).![photo](a.png)", "See the order."),
    ],
)
def test_cleaning(text, clean):
    assert read_text(text) == Copy(clean, original=text)


@pytest.mark.parametrize(
    "stamp",
    [
        "[12/03/24, 10:15:32 AM] Gurpreet: ",
        "\u200e[12/03/24, 10:15:32\u202fPM] ~\u202fGurpreet: ",
        "[10:15 am, 12/03/2024] \u202a+91 98765 43210\u202c: ",
        "[12/03, 22:15] ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ: ",
        "12/03/2024, 10:15 - Desk: ",
        "12/03/2024,  10:15 – Desk: ",
        "3/12/24, 9:05\u202fp.m. - Desk: ",
    ],
)
def test_whatsapp_copy_gives_the_pasted_summary(stamp):
    messages = [f"*{PUNJABI[0]}*", "<Media omitted>", *PUNJABI[1:]]
    copy = read_text("\n".join(stamp + message for message in messages))
    assert summary_of(copy.text) == summary_of(pasted(PUNJABI))
    assert copy.text.split() == pasted(PUNJABI).split()
    assert "WhatsApp" in copy.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ਿਪੰਡ ਦੇ ਲੋਕ ਿਦੱਲੀ ਗਏ।", "Vowel signs"),
        ("िजल्ह्यात पाऊस झाला आिण नदीला पूर आला.", "Vowel signs"),
        ("ெசன்ைனயில் மழை", "Vowel signs"),
        ("श ेतकर ी स ंतापल े.", "Vowel signs"),
        (pasted(MARATHI) * 10 + " िदवस िकती िनघून िफरले.", "Vowel signs"),
        (pasted(PUNJABI * 2 + MARATHI).replace("ਿ", "ਵ"), "all but missing"),
        ("ਸਰਕਾਰ ਨੇ (cid:212)ਸਾਨਾਂ ਨੂੰ ਸੱ(cid:9)ਆ।", "missing"),
        ("रा\ue012यात पाऊस \ufffdला.", "missing"),
        ("ਸਰਕਾਰ ਨੇ".encode().decode("cp1252"), "wrong encoding"),
        ("मंत्र्यांनी सम9या ऐकून नवा र9ता मंजूर केला.", "inside words"),
        ("सरकार ने नई योजना कȧ घोषणा Ǒदल्ली में की।", "inside words"),
        ("वजल्हा पवरषदेने ववशेष वनधी वदला आहे.", "wrong letters"),
        ("ਵਕਸਾਨਾਂ ਨੇ ਵਪੰਡ ਵਵੱਚ ਧਰਨਾ ਵਦੱਤਾ।", "wrong letters"),
        (pasted(MARATHI) * 10 + " वजल्हा पवरषदेने ववशेष वनधी वदला आहे.", "wrong letters"),
        ("આ નનર્ણયથી નવશેષ નવકાસ થશે.", "wrong letters"),
        ("जिल्ह्ात पाऊस झाला.", "Vowel signs"),
        ("मात्रा 5 \uf06dg आहे.", "missing"),
        ("त्याांनी लोकाांना पदाांची माहिती दिली.", "Vowel signs"),
        ("????? ?? ???? ??? 25 ?????", "question marks"),
    ],
)
def test_damaged_text_is_flagged_and_left_for_correction(text, cause):
    copy = read_text(text)
    assert copy.damaged
    assert cause in copy.notices[0]
    assert copy.text == text


@pytest.mark.parametrize(
    "slip",
    [" ਿਪੰਡ", " 10ਵੀਂ BJPਦੇ ਕੋਵਿਡ19 ਜੀ20ਦਾ", " ਸਿਰਫ਼2ਦਿਨ", " ਕੀ??? ਸੱਚ???", "\n\uf0b7 ਇੱਕ\n\uf0b7 ਦੋ\n\uf0b7 ਤਿੰਨ\n\uf0b7 ਚਾਰ"],
)
def test_a_slip_is_not_damage(slip):
    assert not read_text(pasted(PUNJABI) + slip).damaged


def test_a_broken_passage_in_a_very_long_text_earns_a_notice():
    copy = read_text(pasted(MARATHI) * 100 + " िदवस िकती िनघून िफरले.")
    assert not copy.damaged
    assert "“िदवस”" in copy.notices[0]


def test_one_lost_character_earns_a_notice():
    copy = read_text(pasted(PUNJABI) + " \ud83d")
    assert (copy.text[-1], copy.damaged, len(copy.notices)) == ("\ufffd", False, 1)


def test_the_limit_counts_a_windows_line_end_once():
    assert len(read_text("ਕਿਹਾ\r\n" * (MAX_CHARACTERS // 5)).text) == MAX_CHARACTERS
    with pytest.raises(InputError, match="1,000,000"):
        read_text("ਕ" * (MAX_CHARACTERS + 1))
