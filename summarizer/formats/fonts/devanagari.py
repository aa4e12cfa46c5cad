"""What each key draws in the Devanagari fonts. A half letter ends in a virama, and the stem of ा completes it.

Kruti Dev's keys agree with the table that its public converters share, and Shivaji's with the Padma project's.
"""

from summarizer.formats.drawn_order import LEFT, REPH
from summarizer.formats.fonts.keys import keys_for

_DIGITS = "० १ २ ३ ४ ५ ६ ७ ८ ९"

KRUTI_DEV = {
    **keys_for("अ इ ई उ ऊ ऋ ए", "v b Ã m Å _ ,"),
    **keys_for(
        "क ग घ ङ च छ ज झ ञ ट ठ ड ढ त द न प फ ब भ म य र ल ळ व स ह",
        "d x Ä ³ p N t > ¥ V B M < r n u i Q c Ò e ; j y G o l g",
    ),
    **keys_for("क् ख् ग् घ् च् ज् झ् ण् त् थ् ध् न् प् फ् ब् भ् म् य् ऱ् ल् व्", "D [ X ? P T ÷Ö . R F /èË U I ¶ C H E ¸ Ú Y O"),
    **keys_for("श् ष् स् ह् क्ष् त्त् त्र् न्न्", "'Ü“” \"‘’ L º { Ù « ™"),  # Word makes curly quotes of the first two
    **keys_for("त्र ज्ञ श्र द्य द्व द्ध द्द द्र प्र क्र फ्र क्त क्क न्न", "= K J | } ) íÌ æ çÁ Ø Ý ä ô é"),
    **keys_for("ह्न ह्य हृ ह्म ट्ट ट्ठ ड्ड ड्ढ दृ कृ रु रू", "à á â ã êÍ ëÎ ìÏ ïÔ – —Ñ # :"),
    **keys_for("ा ी ु ू ृ े ै ो ौ ॅ ॉ ं ँ ः ़ ् ्र ्य ीं ऽ", "k h q w ` s¢ S ¨ © W ‚ a ¡ % + ~ zª îÓ È •·"),
    **keys_for(f"{LEFT}ि {LEFT}िं {LEFT}ि{REPH} {LEFT}ि{REPH}ं {REPH} {REPH}ं ी{REPH}", "f Ç Æ É Z ± Ê"),
    **keys_for("। . , - ? ; / ( ) { } = + ‘ ’ “ ” ॰", "A - ] & \\ ( @ ¼ ½ ¿ À ¾ $ ^ * Þ ß ñŒ"),
    **keys_for(_DIGITS, "å ƒ „ … † ‡ ˆ ‰ Š ‹"),
}

SHIVAJI = {
    **keys_for("अ इ ई उ ऊ ऋ ए ॐ", "A [ š ] } ? e !"),
    **keys_for("क ख ङ छ ट ठ ड ढ त द प फ र ळ ह ख़ फ़", "k K = C T z D Z t d p f r L h Ó Ô"),
    **keys_for("क् ख् ग् घ् च् ज् झ् ञ् ण् त् थ् ध् न् प् फ् ब् भ् म् य्", "@ # g G c j J H N % q Q n Pá F b B m y"),
    **keys_for("ल् व् श् ष् स् ह् क्ष् त्त् श्र्", "l v SXÏ Y s * x < E"),
    **keys_for("त्र ज्ञ क्त क्र फ्र ट्ट ठ्ठ द्द द्ध द्य द्व न्न ह्य ह्र हृ कृ फृ रु रू", "~ & > Ë Í + { _ w V W Ù ( œ ) Ì Î É $"),
    **keys_for("ा ी ु ू ृ े ै ो ौ ॅ ं ँ ः ़ ् ्र ऽ", "a I u U R o O Ü Ý ^ M Ð : , \\ /` |"),
    **keys_for(f"{LEFT}ि {REPH}", "i -"),
    **keys_for(", . - ? ! ; : / ( ) [ ] { } % =", "¸Ê º ¹ Æ ²Ñ Â Á À ³ ´ ¤ ¥ ¡ £ ‰ Ä"),
}
