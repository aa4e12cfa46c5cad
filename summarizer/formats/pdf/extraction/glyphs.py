"""Which letters each glyph of an embedded Indic font stands for, found by running its substitutions backwards.

Word writes a wrong letter table for these scripts, but embeds the font with its `GSUB` table, which says how letters
become glyphs. It cuts the font's `cmap` down to the glyphs that are drawn, so the other letters have to be inferred.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import count, pairwise

import regex
from fontTools.ttLib import TTFont

from .substitutions import Rule, rules_of

LEFT, REPH = "\ufdd0", "\ufdd1"  # as in `formats.drawn_order`, which puts the letters in order

_INDIC = range(0x900, 0xD80)
_BLOCK = 0x80  # the scripts have the same letter at the same place in their blocks
_CONSONANTS, _RA, _NUKTA, _VIRAMA = range(0x15, 0x3A), 0x30, 0x3C, 0x4D
_SECOND_OF_LIGATURE = {0x15: 0x37, 0x1C: 0x1E}  # every font has k-ssa and j-nya
_LEFT_SIGNS = "िਿિিেৈେெேைെേൈ"
_SCRIPTS = {"dev", "gur", "guj", "gjr", "ben", "bng", "tam", "tml", "tel", "knd"}  # how their OpenType tags begin
_BELOW_OR_AFTER = {"blwf", "pstf", "pref", "vatu"}
_WITH_VIRAMA = {"half", "haln", "rphf", *_BELOW_OR_AFTER}
_NO_LETTERS = ("Co", "Cc", "Cn")
_LONG_RUN = 6
# Fonts swap these with ordinary signs to put them in order, and news has no use for them.
_CHANT_MARK = regex.compile("[\u0951\u0952\u0c81\u1cd0-\u1cff]")
# The older standard writes a letter below as a consonant and then a virama, also under a cluster.
_VIRAMA_LAST = regex.compile(r"((?:\p{Lo}\p{ccc=9})*\p{Lo}[^\p{Lo}\p{ccc=9}]*)(?:(\p{Lo})(\p{ccc=9}))+")


def letters_of_glyphs(program: bytes) -> dict[int, str]:
    """By glyph number. Empty unless the font shapes an Indic script."""
    font = TTFont(BytesIO(program), lazy=True)
    table = font["GSUB"].table
    if "cmap" not in font or not any(record.ScriptTag[:3] in _SCRIPTS for record in table.ScriptList.ScriptRecord):
        return {}
    numbers = font.getReverseGlyphMap()
    codes = sorted((font.getBestCmap() or {}).items(), key=lambda entry: (entry[0] in _INDIC, -entry[0]))
    listed = {numbers[name]: chr(code) for code, name in codes if unicodedata.category(chr(code)) not in _NO_LETTERS}
    rules = sorted(rules_of(table, numbers), key=lambda rule: len(rule.sources))  # of two ways to a glyph, the shorter
    made = {glyph for rule in rules if len(rule.sources) > 1 for glyph in rule.results}
    # Some fonts list their ligatures under spare codes.
    results = {glyph for rule in rules for glyph in rule.results if glyph not in rule.sources}
    indic = {glyph for glyph, letter in listed.items() if ord(letter) in _INDIC}
    letters = {
        glyph: letter for glyph, letter in listed.items() if glyph in indic or glyph not in results or letter.isascii()
    }
    # Each of these generators starts from what the ones before it have found.
    for found in (
        _between_neighbours(letters),
        _by_their_rules(letters, rules),
        _between_neighbours(letters),
        _beyond_neighbours(letters, rules),
    ):
        letters |= {glyph: letter for glyph, letter in found if glyph not in letters and glyph not in made}
    # Fonts also swap glyphs one for one to move them about, which says nothing of a glyph that is made of others.
    rules = [rule for rule in rules if len(rule.sources) > 1 or len(rule.results) > 1 or rule.results[0] not in made]
    chanted = {glyph for glyph, letter in listed.items() if _CHANT_MARK.match(letter)}
    rules = [rule for rule in rules if chanted.isdisjoint(rule.sources)]
    stand_ins = {glyph: text for glyph, text in _stand_ins(rules, _derived(rules, letters)) if glyph not in indic}
    letters = _derived([rule for rule in rules if stand_ins.keys().isdisjoint(rule.sources)], letters)
    letters = listed | letters | stand_ins
    return {glyph: LEFT + text if text and text[0] in _LEFT_SIGNS else text for glyph, text in letters.items()}


def _between_neighbours(letters: dict[int, str]) -> Iterator[tuple[int, str]]:
    """Fonts keep their letters in Unicode's order, so a gap of just the right size holds the letters between."""
    known = sorted((glyph, ord(letter)) for glyph, letter in letters.items() if ord(letter) in _INDIC)
    for (glyph, code), (next_glyph, next_code) in pairwise(known):
        between = [chr(other) for other in range(code + 1, next_code) if unicodedata.name(chr(other), "")]
        # A font may lack any letter that Unicode added late, so those beside one are counted from the nearer end.
        late = [place for place, letter in enumerate(between) if unicodedata.ucd_3_2_0.category(letter) == "Cn"]
        lacking = len(between) - (next_glyph - glyph - 1)
        if code // _BLOCK != next_code // _BLOCK or not 0 <= lacking <= len(late):
            continue
        if lacking in (0, len(late)):
            yield from enumerate((x for place, x in enumerate(between) if not lacking or place not in late), glyph + 1)
        else:
            yield from enumerate(between[: late[0]], glyph + 1)
            yield from enumerate(after := between[late[-1] + 1 :], next_glyph - len(after))


def _beyond_neighbours(letters: dict[int, str], rules: list[Rule]) -> Iterator[tuple[int, str]]:
    """Where a long run of consonants is in Unicode's order, so are the glyphs beside it that take a virama."""
    take_virama = {glyph for rule in rules if rule.features & _WITH_VIRAMA for glyph in rule.sources}
    codes = {glyph: ord(letter) for glyph, letter in letters.items() if ord(letter) in _INDIC}
    for glyph, code in codes.items():
        for step in (-1, 1):
            if all(codes.get(glyph - step * back) == code - step * back for back in range(_LONG_RUN)):
                for other in count(glyph + step, step):
                    letter = chr(code + other - glyph)
                    is_consonant = ord(letter) % _BLOCK in _CONSONANTS and letter.isalpha()
                    if other in letters or other not in take_virama or not is_consonant:
                        break
                    yield other, letter


def _by_their_rules(letters: dict[int, str], rules: list[Rule]) -> Iterator[tuple[int, str]]:
    """The virama, the nukta and a few consonants are seldom drawn alone, but each has its part in certain features."""
    blocks = {glyph: ord(letter) // _BLOCK * _BLOCK for glyph, letter in letters.items() if ord(letter) in _INDIC}
    consonants = {glyph for glyph, block in blocks.items() if ord(letters[glyph]) - block in _CONSONANTS}
    votes: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for sources, _, features in rules:
        if len(sources) == 2 and len(found := consonants.intersection(sources)) == 1:
            consonant, other = sources if sources[0] in found else reversed(sources)
            if place := _VIRAMA if features & _WITH_VIRAMA else _NUKTA if "nukt" in features else None:
                votes[blocks[consonant] + place][other] += 1
    signs = {glyphs.most_common(1)[0][0]: code for code, glyphs in votes.items()}
    yield from ((glyph, chr(code)) for glyph, code in signs.items())
    for sources, _, features in rules:
        if len(sources) == 2 and "rphf" in features and sources[1] in signs:
            yield sources[0], chr(signs[sources[1]] - _VIRAMA + _RA)
        elif len(sources) == 3 and "akhn" in features and sources[0] in consonants and sources[1] in signs:
            block = blocks[sources[0]]
            seconds = {rule.sources[2] for rule in rules if rule.sources[:2] == sources[:2] and len(rule.sources) == 3}
            if len(seconds) == 1 and (second := _SECOND_OF_LIGATURE.get(ord(letters[sources[0]]) - block)):
                yield sources[2], chr(block + second)


def _derived(rules: list[Rule], plain: dict[int, str]) -> dict[int, str]:
    letters, joining = dict(plain), [rule for rule in rules if len(rule.results) == 1]
    while _follow(joining, letters) or _follow(rules, letters):  # a piece of a letter says least about its glyph
        pass
    return letters


def _follow(rules: list[Rule], letters: dict[int, str]) -> bool:
    """Give letters to the glyphs that are made of known ones. False when there are no more."""
    before = len(letters)
    for sources, results, features in rules:
        unknown = [glyph for glyph in results if glyph not in letters]
        if unknown and all(glyph in letters for glyph in sources):
            text = _spelled("".join(letters[glyph] for glyph in sources), features)
            if len(results) > 1:
                text = _without(text, "".join(letters.get(glyph, "") for glyph in results))
            letters |= dict.fromkeys(unknown, "") | {unknown[0]: text[:_BLOCK]}
    return len(letters) > before


def _stand_ins(rules: list[Rule], letters: dict[int, str]) -> Iterator[tuple[int, str]]:
    """Blank glyphs that take the place of various signs, when a neighbour has been redrawn with the sign in it.

    They stand for nothing if the redrawn glyphs are known, and otherwise for a lost letter.
    """
    are_known = any(text[:1] in _LEFT_SIGNS and REPH in text for text in letters.values())
    replaced = defaultdict(set)
    for sources, results, _ in rules:
        if len(sources) == len(results) == 1 and sources[0] in letters:
            replaced[results[0]].add(letters[sources[0]])
    for glyph, texts in replaced.items():
        if {REPH} < texts and len(letters[glyph]) < 2:
            yield glyph, "" if are_known else "\ufffd"


def _spelled(text: str, features: frozenset[str]) -> str:
    """A consonant and a virama make a hook, a half letter or a letter below, and only the feature says which."""
    bare = text.replace("\u200d", "")
    if old := _VIRAMA_LAST.fullmatch(bare):
        return old[1] + "".join(old[3] + consonant for consonant in old.captures(2))
    if len(bare) != 2 or not any(unicodedata.combining(letter) == 9 for letter in bare):
        return text
    if "rphf" in features:
        return REPH
    if features & _BELOW_OR_AFTER:
        return LEFT * ("pref" in features) + "".join(sorted(bare, key=unicodedata.combining, reverse=True))
    return "ऱ्" if bare == "र्" and "half" in features else text


def _without(text: str, drawn: str) -> str:
    """What is left of a letter that is drawn in pieces, once the known pieces are taken away."""
    text = unicodedata.normalize("NFD", text)
    for letter in unicodedata.normalize("NFD", drawn):
        text = text.replace(letter, "", 1)
    return text
