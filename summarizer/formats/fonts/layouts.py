"""What each key draws in each font. The layouts were checked against Prabhjot Singh's font-unicode-convertor."""

import re
from functools import lru_cache

from summarizer.engine.messages import InputError

# The columns of the tables below. A letter with a dot is one character, as Punjabi keyboards type it.
_LETTERS = "ੳ ਅ ੲ ਸ ਹ ਕ ਖ ਗ ਘ ਙ ਚ ਛ ਜ ਝ ਞ ਟ ਠ ਡ ਢ ਣ ਤ ਥ ਦ ਧ ਨ ਪ ਫ ਬ ਭ ਮ ਯ ਰ ਲ ਵ ੜ"
_DOTTED = "\u0a36 \u0a59 \u0a5a \u0a5b \u0a5e \u0a33"  # sha, khha, ghha, za, fa, lla
_SIGNS = "ਾ ਿ ੀ ੁ ੂ ੇ ੈ ੋ ੌ ਂ ੰ ੱ ਾਂ ੍ਹ ੍ਰ"
_DIGITS = "੦ ੧ ੨ ੩ ੪ ੫ ੬ ੭ ੮ ੯"


def _keys(drawn: str, keys: str) -> dict[str, str]:
    """Pair two rows. A cell of `keys` holds every key that draws its column's letter."""
    return {key: letter for letter, cell in zip(drawn.split(), keys.split(), strict=True) for key in cell}


_TYPEWRITER_LETTERS = _keys(_LETTERS, "T n J ; j e y r x C u S i M R N m v Y D s E d X B g c p G w : o b t V")
_UPPER_DIGITS = _keys(_DIGITS, "ú ñ ò ó ô õ ö ÷ ø ù")
_SCRIPTURE = _keys("ਨੂੰ ੍ਹੂ ੍ਚ ੍ਟ ੍ਤ ੍ਨ ੍ਯ ੵ ॥ : ੴ ☬", "ƒ § ç † œ ˜ Î Ï ]Ò Ú ¡Å Ç") | dict.fromkeys("Œ‚‰ÓÔ", "❀")

LAYOUTS: dict[str, dict[str, str]] = {
    "AnmolLipi": {
        **_keys(_LETTERS, r"a A e s h k K g G | c C j J \ t T f F x q Q d D n p P b B m X r l v V"),
        **_keys(_DOTTED, "S ^ Z z & L"),
        **_keys(_SIGNS, "w i I uü U¨ y Y o O Nˆ Mµ `~¤ W H R®"),
        **_keys("ਓ । ਼ ੍ ੍ਵ ੴ × ÷", "E [ æ @ Í < ¿ ‹"),
        **_UPPER_DIGITS,
        **_SCRIPTURE,
        **dict.fromkeys(">ÆØ", ""),  # the second half of ੴ, and a piece of the top line
    },
    "Asees": {
        **_TYPEWRITER_LETTERS,
        **_keys(_DOTTED, "P \\ } I | +"),
        **_keys(_SIGNS, "k f h [ {¨ / ? ' \" Aˆ z Z~¤ K Q q®"),
        **_keys("। . : ; ” ਼ ੍ਵ ਰੁ × ੴ", ". H L l @ a _ W % >‹Æå"),
        **_UPPER_DIGITS,
        **_SCRIPTURE,
        "U": "ਓ",
        "F": "-",  # a piece of the top line, which typists use as a dash
    },
    "Satluj": {
        **_keys(_LETTERS, "À Á Â Ã Ô Õ Ö × Ø Ù Ú Û Ü Þ ß à á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó"),
        **_keys(_DOTTED, "ô õ ö ÷ ø ÿ"),
        **_keys(_SIGNS, "Å Ç Æ ¹° ±È ¶ Ë ¯ Ï½ º ¿§³ ¼µ » · Ìz"),
        **_keys("ਓ ਨੂੰ ੀਂ ਉਂ ਕ੍ਰ ਲੁ ਲੂ ਲੰ ੍ਚ ੍ਟ ੍ਤ ੍ਨ ੍ਵ । ॥ ‘ ’ ੴ", "ú ù Ä ª ´ « ¬ ¦ { | } ¥ É ¢Í £¨ Ò Ó ý"),
        **_keys("0 1 2 3 4 5 6 7 8 9", "@ A B C D E F G H I"),
        **_keys(_DIGITS, "0 1 2 3 4 5 6 7 8 9"),
        "Î": "",
    },
    "Joy": {
        **_TYPEWRITER_LETTERS,
        **_keys(_DOTTED, "Ù ı ˆ ˜ ¯ ˇ"),
        **_keys(_SIGNS, "k≈ f« h∆ [∞π {±» /∂ ?+ 'Ø \"œ\u03a9 A∫ zø≥ Zµæ Kª Q∑ qÃ"),
        **_keys("ਓ ਨੂੰ ਹੈ ੀਂ ਉਂ ਕ੍ਰ ਚੁ ਥੁ ਲੁ ਲੂ ੍ਯ ੍ਵ ੴ", "U˙ ˘ W˛ ]ƒ ™ ¥ ¸ ˚ ´ ¨ › `… ˝"),
        **_keys("। . : ; - ‘ ’ “ ”", ".Õ H L l F “ ” š @"),
        **_keys("੧ ੨ ੩ ੪ ੬ ੭ ੯", "¡I ¢ £ ¤ ¦ § ©"),
        "Œ": "",
    },
    "Chatrik": {
        **_keys(_LETTERS, "A a e s h k K g G Õ c C j J Ö t T z Z x q Q d D n p P b B m X r l v V"),
        **_keys(_DOTTED, "È É Ê Ë Ì Ü"),
        **_keys(_SIGNS, "f i I u U y Y o O N MS wW F H R"),
        **_keys("ਓ । . ॥ : ਼ ੍ ੴ", "E .|» [ ]« Ú Læ Ù Ã"),
        **_UPPER_DIGITS,
        "Ä": "",
    },
}

LEGACY_FONTS = tuple(LAYOUTS)

# Typefaces that share a layout. AnmolUni and the like are Unicode fonts, whose Latin letters are Latin.
_TYPEFACES = {
    "AnmolLipi": "anmol|gurbani(?:akhar|lipi|web)|amrlipi|webakhar",
    "Asees": "asees",
    "Satluj": "satluj",
    "Joy": "joy(?:$|bold|normal|regular)",
    "Chatrik": "(?:dr)?chatrik",
}
_DEVANAGARI_TYPEFACE = re.compile(
    r"kruti|devlys|shivaji|chanakya|shusha|shree.?dev|dv[bw]?-?tt|aps-?dv|akrutidev", re.I
)


def refuse_unknown_font(font: str | None) -> None:
    if font and font not in LEGACY_FONTS:
        raise InputError(
            "There is no font “%(font)s”. Choose from %(fonts)s.", font=font, fonts=", ".join(LEGACY_FONTS)
        )


@lru_cache(256)
def font_of_typeface(typeface: str) -> str | None:
    """The layout of a typeface as a document names it, such as "AnmolLipi Bold" or "DrChatrikWeb"."""
    name = re.sub("[^a-z]", "", typeface.lower())
    if "uni" in name:
        return None
    return next((font for font, pattern in _TYPEFACES.items() if re.match(pattern, name)), None)


def is_unconvertible(typeface: str) -> bool:
    return bool(_DEVANAGARI_TYPEFACE.match(typeface))
