"""Text in Latin letters that is not English: a pre-Unicode font, a romanised Indian language, or something else.

Only positive evidence refuses a text, since a headline or a scorecard may hold no common English word at all.
The word lists are model-written.
"""

import re
import unicodedata
from functools import lru_cache

from summarizer.engine.languages import LATIN_WORDS, get_language
from summarizer.engine.languages.letters import letter_model
from summarizer.engine.messages import InputError, Message

_SAMPLE = 4000  # characters


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ENGLISH = _words(
    "the of and to in is was for that with on as by at from it his her he she they we you are were be been has have "
    "had not but this which who will would said says an or their its after over than into about there when what "
    "out up off new more all can how why your our against"
)
# The commonest words (of, in, is, and, that, for), as each font's keys spell them.
_GURMUKHI_KEYS = _words(
    "dy dI dw ny nUM ƒ ivc iv`c iv~c ivwc hY hn Aqy aqy qy qoN ik nwl nfl leI ies vI sI ky df nhIN kIqw kIqI kIqy "
    "d/ dh B/ B{z ftu ftZu ft~u ftµu j jB ns/ s/ s'A Bkb bJh fJ; ;h e/ BjhA ˘ "
    "ç¶ çÆ çÅ é¶ ù ÇòÚ Çò¼Ú ÔË Ôé Áå¶ å¶ å¯º ÇÕ éÅñ ñÂÆ ÇÂÃ òÆ ÃÆ Õ¶"
)
_DEVANAGARI_KEYS = _words(
    "ds dh esa gS gSA gSa dks ls vkSj fd ij Hkh ugha fy, fy;s dgk Fkk x;k fd;k "  # Kruti Dev, Hindi
    "vkgs vkgsr vkf.k ;k ukgh gksrs gksrh dsys dsyh vls R;k ;kauh vkgs- "  # Kruti Dev, Marathi
    "Aaho Aahot AaiNa yaa naahI haoto haotI haota kolao kolaI kolaa Asao %yaa tr yaaMnaI mhNaUna "  # Shivaji, Marathi
    "maoM hO hOM kao sao AaOr nao BaI nahIM"  # Shivaji, Hindi
)
_ROMANISED = {
    "Punjabi": _words(
        "da di de te nu nun noon ne vich wich ch hai han hann si ate atte naal nal layi lai ton nahi nahin vi ki ke "
        "kita kiti kite keeta gaya gayi gaye giya ditta ditti ditte kiha keha ohna ohnan unha eh ih jo hoya hoyi "
        "hoye hovega riha reha rahe rahi karan karde kar tusi assi asi mainu sanu ajj kal bahut apne dian diyan "
        "walon vallon lokan pind hun kyon vicho vichon unhan inhan aapne ikk sakda sakde hunda hundi"
    ),
    "Marathi": _words(
        "aahe ahe aahet ahet aani ani nahi naahi hota hoti hote kela keli kele ya tya tyanni tyani yanni yani mhanun "
        "madhe madhye sathi saathi ki mi amhi aamhi tumhi mala tyala zala zali zale jhala jhali jhale kahi khup aaj "
        "udya asa ase ashi asel mule nantar aala aali aale kay kaay ata aata sarv cha chi che chya la ne pan var "
        "honar karnar dila dili dile sangitle mhanale mhanala sangitale aahot hotya nahit aata yancha yanchya "
        "tyancha tyanchya tyamule matra kinva parantu tar karun asun asalyache aapan apan mazha majha"
    ),
    "Hindi": _words(
        "hai hain ka ki ke ko mein se aur ne nahi nahin par bhi kiya gaya gayi gaye tha thi liye yeh woh kaha raha "
        "rahe rahi karne kar hoga kya ek"
    ),
}
_EUROPEAN = _words("de di da te la ne si par ya mi se che chi var pan")  # too common elsewhere to tell alone
# French, Spanish, Portuguese, Italian, German, Dutch and Indonesian, without the small words of names: de, van, di.
_OTHER_LANGUAGES = _words(
    "le les des une est et pour dans qui que sur avec aux sont été el los las por para con una del es se ha en "
    "não uma com os foi ao pelo pela il che della per gli sono nel alla è und ist nicht das die mit für von ein eine "
    "dem auf wird hat het een niet voor zijn op dat yang dan untuk dengan tidak ini itu dari akan"
)
_FOREIGN_BITS = 4.3  # a letter. English takes about 2, and a list of Indian dishes 4.

_EDGES = ".,:!?()[]\"'“”‘’*¢।"
# Shapes that English words do not have: no vowel, a capital or a symbol inside, odd pairs, a run of accented letters.
_ODD_SHAPE = re.compile(
    r"^[b-df-hj-np-tv-xz]{2,}$|^[A-Z][b-df-hj-np-tv-xz]{3,}$|[a-z][A-Z](?![a-z]{2})|q[^u]|j[b-df-np-z]|[bdfgjkpvx]k|aa[oM]"
    r"|[A-Za-z][`~{}\[;?^%@][A-Za-z]|^;[A-Za-z]|[A-Za-z][/{]$|[¡-ÿ]{2}|[A-Za-z][µªƒ˘∫Ø]|[^aeiou]aa$|[^aeiouAEIOU]ao"
)
# Names and short forms that only seem odd: IndiGo, Iqbal, iOS, vs, lbw.
_NAME_OR_SHORT_FORM = re.compile(
    r"[A-Z][hlr]?[aeiou][b-z]|[A-Z][b-vx-z]{1,2}[aeiou]|Mc[A-Z]|(?:i|e|mac)[A-Z]{2}|PhD"
    r"|(?:vs|lbw|mph|kph|kmph|km|kg|cm|mm|pm|bn|mn|cr|pts|hrs|sq|ft|st|nd|rd|th|wkts?|mts|bps|tv|tbsp|tsp|ml|mg)$"
)
# Sounds and endings that romanised words have, and English ones seldom do.
_ROMANISED_SHAPE = re.compile(r"aa|[bdjkz]h|[cdlnrtv]h?ya|(?:[iy]an|nna|nni|[aiu][lnt][ai]|ach[aei]|atat|[ie]g[ai])$")
_NOT_A_WORD = re.compile(r"^[#@]|://|^www\.|@.*\.|\d")


def reads_as_english(text: str) -> bool:
    """Whether the text has the small words that English sentences are full of."""
    words = _sample(text)
    found = [word for word in map(str.lower, words) if word in _ENGLISH]
    return len(set(found)) >= 2 and len(found) >= 0.15 * len(words) and _odd_share(words) < 0.25


def looks_like_keys(text: str) -> bool:
    """Whether the words are shaped like the keys of a pre-Unicode font: srkwr ny for ਸਰਕਾਰ ਨੇ (the government)."""
    words = _sample(text)
    if sum(word in _ENGLISH for word in words) >= 0.15 * len(words):
        return False
    return len(words) >= 2 and _odd_share(words) >= 0.25


def refuse_unless_english(text: str) -> None:
    words = _sample(text)
    english = sum(word.lower() in _ENGLISH for word in words)
    if english >= 0.2 * len(words):
        return
    _refuse_keys(words)
    _refuse_romanised(words, english)
    _refuse_other_languages(words, english)


def _refuse_keys(words: list[str]) -> None:
    gurmukhi, devanagari = len(_GURMUKHI_KEYS.intersection(words)), len(_DEVANAGARI_KEYS.intersection(words))
    odd = _odd_share(words)
    if odd >= 0.2 and gurmukhi > max(devanagari, 1):
        raise InputError(
            "This looks like Punjabi typed in a legacy font such as AnmolLipi, Asees or Satluj. Convert it to Unicode."
        )
    if odd >= 0.2 and devanagari > max(gurmukhi, 1):
        raise InputError(
            "This looks like Marathi or Hindi typed in a legacy font such as Kruti Dev or Shivaji. "
            "Convert it to Unicode."
        )
    if odd >= 0.45 and odd * len(words) >= 3:
        raise InputError(
            "This is not English. It may be typed in a legacy font, such as AnmolLipi for Punjabi or Kruti Dev or "
            "Shivaji for Marathi. Convert it to Unicode."
        )


def _refuse_romanised(words: list[str], english: int) -> None:
    # Capitalised words are left out: English copy quotes titles such as Kal Ho Na Ho.
    found = {name: [word for word in words if word in common] for name, common in _ROMANISED.items()}
    name = max(found, key=lambda name: len(found[name]))
    distinct = set(found[name])
    shaped = [word for word in words if word.islower() and (word in distinct or _ROMANISED_SHAPE.search(word))]
    by_words = len(distinct) >= 2 and len(found[name]) >= max(0.1 * len(words), 2 * english)
    by_shapes = len(shaped) >= max(3, 0.35 * len(words), 4 * english)
    if distinct - _EUROPEAN and (by_words or by_shapes):
        raise InputError(
            "This looks like %(language)s written in Latin letters (romanised). Use the text in its own script.",
            language=Message(name),
        )


def _refuse_other_languages(words: list[str], english: int) -> None:
    # Names say nothing about a language, so only words in lower case are judged.
    plain = [word for word in words if word.islower() and word.isalpha()]
    if len(plain) < 6 or english >= 0.1 * len(words):
        return
    model = letter_model(get_language(LATIN_WORDS))
    unlisted = [word for word in plain if model and not model.is_listed(word)]
    bits = sum(model.surprise(word).bits for word in plain) / sum(len(word) + 1 for word in plain) if model else 0
    by_words = len(_OTHER_LANGUAGES.intersection(plain)) >= 2 and len(unlisted) > 0.5 * len(plain)
    if by_words or (len(set(plain)) >= 15 and len(unlisted) > 0.75 * len(plain) and bits > _FOREIGN_BITS):
        raise InputError(
            "The text is in Latin letters but does not read as English. If it is romanised Punjabi or Marathi, "
            "use the text in its own script."
        )


def _sample(text: str) -> list[str]:
    words = (word.strip(_EDGES) for word in unicodedata.normalize("NFC", text[:_SAMPLE]).split())
    return [word for word in words if word.upper() != word.lower() and not _NOT_A_WORD.search(word)]


def _odd_share(words: list[str]) -> float:
    return sum(map(_is_odd, words)) / max(len(words), 1)


@lru_cache(20_000)
def _is_odd(word: str) -> bool:
    if word in _GURMUKHI_KEYS or word in _DEVANAGARI_KEYS:
        return True
    return bool(_ODD_SHAPE.search(word)) and not _NAME_OR_SHORT_FORM.match(word)
