"""How the check of edited text does on seeded slips, and on honest edits.

python -m benchmarks.slips CORPUS.jsonl ...   with `text` and `lang`, and perhaps `title`, in each row
"""

import argparse
import json
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from summarizer.engine import Document, InputError, summarize
from summarizer.engine.review import Slip, find_slips
from summarizer.engine.rewriting import brief_of_text

Extract = tuple[Document, list[str]]
Edit = Callable[[list[str], random.Random], list[str] | None]


def slip_a_digit(text: str, chance: random.Random) -> tuple[str, int]:
    place = chance.choice([digit.start() for digit in re.finditer(r"\d", text)])
    value = unicodedata.digit(text[place])
    wrong = chr(ord(text[place]) - value + chance.choice([n for n in range(10) if n != value]))
    return text[:place] + wrong + text[place + 1 :], place


def slips_in(document: Document, text: str) -> list[Slip]:
    return find_slips(document, brief_of_text(document, text))


def judge_slip(document: Document, text: str, chance: random.Random) -> Counter[str]:
    """A remedy is right only if it gives back the text as it was, but for the script of its digits and its commas."""
    edited, place = slip_a_digit(text, chance)
    slips, key = slips_in(document, edited), document.words.language.key
    mended = [edited[: s.span.start] + s.remedy + edited[s.span.end :] for s in slips if s.remedy is not None]
    return Counter(
        noticed=int(any(slip.span.start <= place < slip.span.end for slip in slips)),
        mended=sum(key(each) == key(text) for each in mended),
        wrong=sum(key(each) != key(text) for each in mended),
    )


def _cut_clause(lines: list[str], chance: random.Random) -> list[str] | None:
    n = chance.randrange(len(lines))
    clauses = lines[n].split(", ")
    if len(clauses) < 2:
        return None
    del clauses[chance.randrange(len(clauses))]
    return [*lines[:n], ", ".join(clauses), *lines[n + 1 :]]


def _merge(lines: list[str], chance: random.Random) -> list[str] | None:
    return [f"{lines[0].rstrip('।.')}, {lines[-1]}", *lines[1:-1]] if len(lines) > 1 else None


def _reorder(lines: list[str], chance: random.Random) -> list[str] | None:
    turned = [", ".join(reversed(line.rstrip("।.").split(", "))) + "." for line in lines]
    return turned[::-1]


def _change_digit_script(lines: list[str], chance: random.Random) -> list[str] | None:
    def other(digit: re.Match[str]) -> str:
        return chr((ord("०") if digit[0].isascii() else ord("0")) + unicodedata.digit(digit[0]))

    changed = [re.sub(r"\d", other, line) for line in lines]
    return changed if changed != lines else None


HONEST_EDITS: dict[str, Edit] = {
    "a clause cut": _cut_clause,
    "two sentences merged": _merge,
    "clauses and sentences reordered": _reorder,
    "digits in another script": _change_digit_script,
}


def _extracts(paths: Sequence[Path], chance: random.Random) -> Iterator[Extract]:
    rows = [json.loads(line) for path in sorted(paths) for line in path.read_bytes().splitlines() if line.strip()]
    while True:
        row = chance.choice(rows)
        try:
            summary = summarize(row["text"], row["lang"], row.get("title"), "lead", words=100)
        except InputError:
            continue
        if re.search(r"\d", summary.text):
            yield summary.document, [excerpt.text for excerpt in summary.brief.excerpts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--slips", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    found: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    for _, (document, lines) in zip(range(options.slips), _extracts(options.corpora, chance), strict=False):
        found += judge_slip(document, " ".join(lines), chance)
        for name, edit in HONEST_EDITS.items():
            if edited := edit(lines, chance):
                tried[name] += 1
                found[name] += bool(slips_in(document, " ".join(edited)))
    noticed, mended, wrong = found["noticed"], found["mended"], found["wrong"]
    print(f"Of {options.slips} slips: {noticed} noticed, {mended} mended, {wrong} mended wrongly")
    for name in HONEST_EDITS:
        print(f"Warnings with {name}: {found[name]} of {tried[name]}")


if __name__ == "__main__":
    main()
