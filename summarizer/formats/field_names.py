"""What people call the columns, keys and files of a collection. The Punjabi and Marathi names are model-written."""

import re
import unicodedata
from functools import lru_cache

_PART = re.compile(r"\d+|(?:[^\W\d_]|[\u0900-\u0963\u0970-\u0dff](?<!\d))+")
_JOINERS = re.compile("[\u200c\u200d]")
JSON_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_LONGEST_HEADER = 1000
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z])")


def name_parts(name: str) -> list[str]:
    """ "RefSummary_2" gives ref, summary and 2."""
    return _PART.findall(_INNER_CAPITAL.sub(" ", _JOINERS.sub("", unicodedata.normalize("NFKC", name))).casefold())


def plain_name(name: str) -> str:
    return "".join(name_parts(name))


def _names(names: str) -> frozenset[str]:
    return frozenset(map(plain_name, names.split()))


# Each line has the English names, then the Punjabi, then the Marathi and Hindi for the same.
TEXT = _names(
    "text texts article articles body content contents story stories news document documents doc docs fulltext copy "
    "ਲੇਖ ਲਿਖਤ ਪਾਠ ਖ਼ਬਰ ਖਬਰ ਖ਼ਬਰਾਂ ਕਹਾਣੀ ਮਜ਼ਮੂਨ "
    "लेख मजकूर बातमी बातम्या कथा गोष्ट पाठ खबर"
)
REFERENCE = _names(
    "summary summaries reference references ref refs abstract abstracts extract extracts highlights synopsis "
    "ਸਾਰ ਸਾਰਾਂਸ਼ ਸੰਖੇਪ ਸੰਖੇਪਸਾਰ "
    "सारांश सार गोषवारा संक्षेप"
)
# Of those, the ones that a headline may end in too: "Budget highlights", "Neem extract".
HEADLINE_WORDS = _names("reference references abstract abstracts extract extracts highlights ਸੰਖੇਪ गोषवारा संक्षेप")
# What stands in a cell that has nothing. Marks alone, such as "-", have the empty name.
NOTHING = _names("- 0 x na nan nil none null blank empty tbd todo pending missing notavailable notapplicable nosummary")
NOTHING |= _names("ditto sameasabove ਨਹੀਂ ਕੋਈਨਹੀਂ ਲਾਗੂਨਹੀਂ नाही निरंक लागूनाही उपलब्धनाही वरीलप्रमाणे नहीं")
# Words that go with a name and say nothing more, as in "full text" and "human summary".
FILLER = _names("full main original raw source human gold manual target by of the s txt ਪੂਰਾ ਪੂਰੀ ਦਾ ਦੀ पूर्ण मूळ")
FILLER |= _names("बातमीचा बातमीचे लेखाचा लेखाचे कथेचा कथेचे")  # "of the report", "of the article", "of the story"
# What a folder of summaries may be called beside a folder of articles.
PEOPLE = _names("expert experts annotator annotators human gold manual ਮਾਹਰ ਮਾਹਿਰ तज्ज्ञ तज्ञ")
_FIELDS = {
    "title": _names("title headline heading ਸਿਰਲੇਖ ਸੁਰਖ਼ੀ ਸੁਰਖੀ शीर्षक मथळा"),
    "id": _names("id no number sno srno slno serial ਨੰਬਰ ਲੜੀਨੰਬਰ ਲੜੀਨੰ क्रमांक अनुक्रमांक अक्र"),
    "language": _names("language lang languagecode ਭਾਸ਼ਾ ਬੋਲੀ भाषा"),
    "kind": _names("kind type genre ਕਿਸਮ ਵੰਨਗੀ प्रकार"),
    "gold": _names("gold"),
    "sentences": _names("sentences"),
}
# Known to be about an article, and not the article or a summary of it. Only the remarks are expected to be prose.
REMARKS = _names("tags keywords note notes comment comments remarks notices error ਟਿੱਪਣੀ टीप")
_DETAILS = REMARKS | _names(
    "url link source date time author authors writer byline length count words characters category status method "
    "ratio score file fold ਮਿਤੀ ਤਾਰੀਖ਼ ਲੇਖਕ दिनांक तारीख लेखक"
)
KINDS = dict.fromkeys(_names("news ਖ਼ਬਰ ਖਬਰ ਖ਼ਬਰਾਂ ਖਬਰਾਂ बातमी बातम्या खबर समाचार"), "news")
KINDS |= dict.fromkeys(_names("story stories fiction ਕਹਾਣੀ ਕਹਾਣੀਆਂ कथा गोष्ट कहानी"), "story")

FIELDS = ("text", "reference", *_FIELDS)
DETAIL = "detail"
LONGEST_NAME = 80


def field_named(name: str) -> str | None:
    """The field that a header or key stands for, `DETAIL` for a known one that is not read, or None."""
    return _field_named(name) if len(name) <= LONGEST_NAME else None


@lru_cache(1024)
def _field_named(name: str) -> str | None:
    parts = name_parts(re.sub(r"(?<=\S)\s*\([^)]*\)", "", name))
    own = [part for part in parts if part not in TEXT and part not in FILLER and not part.isdecimal()]
    if REFERENCE.intersection(own):
        is_about_it = any(part in names for part in own for names in (_DETAILS, *_FIELDS.values()))
        return DETAIL if is_about_it and own[-1] not in REFERENCE and not parts[-1].isdecimal() else "reference"
    for field, names in _FIELDS.items():
        if "".join(own) in names or "".join(parts) in names:
            return field
    if not own and TEXT.intersection(parts):
        return "text"
    if parts == ["target"]:
        return "reference"
    return DETAIL if _DETAILS.intersection(parts) else None


def looks_like_collection(text: str) -> bool:
    """Whether a text that came as one article opens as JSON objects or with a table's header."""
    header = text[:_LONGEST_HEADER].strip().partition("\n")[0]
    fields = set(map(field_named, re.split("[,;\t]", header)))
    # A person's heading has such words too, with spaces: बातमी, दिनांक १२ मार्च (News, dated 12 March).
    telling = fields - {DETAIL} if " " in header else fields
    return bool(JSON_OPENING.match(text)) or (len(telling) > 1 and "text" in fields and None not in fields)


def author_named(name: str) -> str:
    """ "Summary by Asha" gives Asha, and "Summary" gives nobody. A number stays, since it tells people apart."""
    words = [word for word in re.split(r"[\s_:()/.–-]+", name) if word]
    plain = REFERENCE | FILLER | TEXT
    own = [word for word in words if not plain.issuperset(name_parts(word))]
    return " ".join(words if own and all(map(str.isdecimal, own)) else own)
