"""What each key draws in the Gurmukhi fonts. Checked against Prabhjot Singh's font-unicode-convertor."""

from summarizer.formats.fonts.keys import keys_for

# The columns of the tables below. A letter with a dot is one character, as Punjabi keyboards type it.
_LETTERS = "ੳ ਅ ੲ ਸ ਹ ਕ ਖ ਗ ਘ ਙ ਚ ਛ ਜ ਝ ਞ ਟ ਠ ਡ ਢ ਣ ਤ ਥ ਦ ਧ ਨ ਪ ਫ ਬ ਭ ਮ ਯ ਰ ਲ ਵ ੜ"
_DOTTED = "\u0a36 \u0a59 \u0a5a \u0a5b \u0a5e \u0a33"  # sha, khha, ghha, za, fa, lla
_SIGNS = "ਾ ਿ ੀ ੁ ੂ ੇ ੈ ੋ ੌ ਂ ੰ ੱ ਾਂ ੍ਹ ੍ਰ"
_DIGITS = "੦ ੧ ੨ ੩ ੪ ੫ ੬ ੭ ੮ ੯"


_TYPEWRITER_LETTERS = keys_for(_LETTERS, "T n J ; j e y r x C u S i M R N m v Y D s E d X B g c p G w : o b t V")
_UPPER_DIGITS = keys_for(_DIGITS, "ú ñ ò ó ô õ ö ÷ ø ù")
_SCRIPTURE = keys_for("ਨੂੰ ੍ਹੂ ੍ਚ ੍ਟ ੍ਤ ੍ਨ ੍ਯ ੵ ॥ : ੴ ☬", "ƒ § ç † œ ˜ Î Ï ]Ò Ú ¡Å Ç") | dict.fromkeys("Œ‚‰ÓÔ", "❀")

LAYOUTS: dict[str, dict[str, str]] = {
    "AnmolLipi": {
        **keys_for(_LETTERS, r"a A e s h k K g G | c C j J \ t T f F x q Q d D n p P b B m X r l v V"),
        **keys_for(_DOTTED, "S ^ Z z & L"),
        **keys_for(_SIGNS, "w i I uü U¨ y Y o O Nˆ Mµ `~¤ W H R®"),
        **keys_for("ਓ । ਼ ੍ ੍ਵ ੴ × ÷", "E [ æ @ Í < ¿ ‹"),
        **_UPPER_DIGITS,
        **_SCRIPTURE,
        **dict.fromkeys(">ÆØ", ""),  # the second half of ੴ, and a piece of the top line
    },
    "Asees": {
        **_TYPEWRITER_LETTERS,
        **keys_for(_DOTTED, "P \\ } I | +"),
        **keys_for(_SIGNS, "k f h [ {¨ / ? ' \" Aˆ z Z~¤ K Q q®"),
        **keys_for("। . : ; ” ਼ ੍ਵ ਰੁ × ੴ", ". H L l @ a _ W % >‹Æå"),
        **_UPPER_DIGITS,
        **_SCRIPTURE,
        "U": "ਓ",
        "F": "-",  # a piece of the top line, which typists use as a dash
    },
    "Satluj": {
        **keys_for(_LETTERS, "À Á Â Ã Ô Õ Ö × Ø Ù Ú Û Ü Þ ß à á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó"),
        **keys_for(_DOTTED, "ô õ ö ÷ ø ÿ"),
        **keys_for(_SIGNS, "Å Ç Æ ¹° ±È ¶ Ë ¯ Ï½ º ¿§³ ¼µ » · Ìz"),
        **keys_for("ਓ ਨੂੰ ੀਂ ਉਂ ਕ੍ਰ ਲੁ ਲੂ ਲੰ ੍ਚ ੍ਟ ੍ਤ ੍ਨ ੍ਵ । ॥ ‘ ’ ੴ", "ú ù Ä ª ´ « ¬ ¦ { | } ¥ É ¢Í £¨ Ò Ó ý"),
        **keys_for("0 1 2 3 4 5 6 7 8 9", "@ A B C D E F G H I"),
        **keys_for(_DIGITS, "0 1 2 3 4 5 6 7 8 9"),
        "Î": "",
    },
    "Joy": {
        **_TYPEWRITER_LETTERS,
        **keys_for(_DOTTED, "Ù ı ˆ ˜ ¯ ˇ"),
        **keys_for(_SIGNS, "k≈ f« h∆ [∞π {±» /∂ ?+ 'Ø \"œ\u03a9 A∫ zø≥ Zµæ Kª Q∑ qÃ"),
        **keys_for("ਓ ਨੂੰ ਹੈ ੀਂ ਉਂ ਕ੍ਰ ਚੁ ਥੁ ਲੁ ਲੂ ੍ਯ ੍ਵ ੴ", "U˙ ˘ W˛ ]ƒ ™ ¥ ¸ ˚ ´ ¨ › `… ˝"),
        **keys_for("। . : ; - ‘ ’ “ ”", ".Õ H L l F “ ” š @"),
        **keys_for("੧ ੨ ੩ ੪ ੬ ੭ ੯", "¡I ¢ £ ¤ ¦ § ©"),
        "Œ": "",
    },
    "Chatrik": {
        **keys_for(_LETTERS, "A a e s h k K g G Õ c C j J Ö t T z Z x q Q d D n p P b B m X r l v V"),
        **keys_for(_DOTTED, "È É Ê Ë Ì Ü"),
        **keys_for(_SIGNS, "f i I u U y Y o O N MS wW F H R"),
        **keys_for("ਓ । . ॥ : ਼ ੍ ੴ", "E .|» [ ]« Ú Læ Ù Ã"),
        **_UPPER_DIGITS,
        "Ä": "",
    },
}
