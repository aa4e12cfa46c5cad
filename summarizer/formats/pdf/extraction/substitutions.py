"""A font's `GSUB` table as a plain list of rules: these glyphs become those."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

_SINGLE, _MULTIPLE, _ALTERNATE, _LIGATURE, _EXTENSION, _BACKWARDS = 1, 2, 3, 4, 7, 8
_MANY = 3  # glyphs that one blank replaces


class Rule(NamedTuple):
    sources: tuple[int, ...]
    results: tuple[int, ...]
    features: frozenset[str]


def rules_of(table: Any, numbers: dict[str, int]) -> Iterator[Rule]:
    lookups = [
        [part.ExtSubTable if lookup.LookupType == _EXTENSION else part for part in lookup.SubTable]
        for lookup in table.LookupList.Lookup
    ]
    features: defaultdict[int, set[str]] = defaultdict(set)
    calls = [{inner for part in parts for inner in _called_by(part)} for parts in lookups]
    for record in table.FeatureList.FeatureRecord:
        waiting = list(record.Feature.LookupListIndex)
        while waiting:
            if record.FeatureTag not in features[index := waiting.pop()]:
                features[index].add(record.FeatureTag)
                waiting += calls[index]
    swaps = list(map(_swaps, lookups))
    replaced = Counter(new for _, new in {pair for mapping in swaps for pair in mapping.items()})
    blanks = {name for name, count in replaced.items() if count >= _MANY}
    # A lookup that no feature calls draws nothing, and is often wrong.
    for index in sorted(features):
        for sources, results in (
            pair for part in lookups[index] for pair in (*_substitutions(part), *_fusions(part, swaps, blanks))
        ):
            if results and all(name in numbers for name in (*sources, *results)):
                glyphs = (tuple(numbers[name] for name in names) for names in (sources, results))
                yield Rule(next(glyphs), next(glyphs), frozenset(features[index]))


def _called_by(part: Any) -> Iterator[int]:
    """The lookups that a contextual one applies. Each of its six formats keeps them in another place."""
    yield from (record.LookupListIndex for record in getattr(part, "SubstLookupRecord", ()))
    for kind in ("SubRule", "SubClassRule", "ChainSubRule", "ChainSubClassRule"):
        for group in filter(None, getattr(part, kind.removesuffix("Rule" if "Class" in kind else "") + "Set", ())):
            for rule in getattr(group, kind):
                yield from _called_by(rule)


def _substitutions(part: Any) -> Iterator[tuple[list[str], list[str]]]:
    if part.LookupType == _SINGLE:
        yield from (([source], [result]) for source, result in part.mapping.items())
    elif part.LookupType == _MULTIPLE:
        yield from (([source], results) for source, results in part.mapping.items())
    elif part.LookupType == _ALTERNATE:
        yield from (([source], [result]) for source, results in part.alternates.items() for result in results)
    elif part.LookupType == _BACKWARDS:
        yield from (([old], [new]) for old, new in zip(part.Coverage.glyphs, part.Substitute, strict=True))
    elif part.LookupType == _LIGATURE:
        for first, ligatures in part.ligatures.items():
            yield from (([first, *ligature.Component], [ligature.LigGlyph]) for ligature in ligatures)


def _fusions(part: Any, swaps: list[dict[str, str]], blanks: set[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Noto redraws the short i with a later sign in it, and blanks that sign. Together the two make a ligature."""
    for inputs, records in _contexts(part):
        if len(records) == 2 and records[0].SequenceIndex == 0 and 1 < records[1].SequenceIndex < len(inputs):
            redrawn, blanked = (swaps[record.LookupListIndex] for record in records)
            signs = inputs[records[1].SequenceIndex]
            if len(signs) == 1 and blanked.get(signs[0]) in blanks:
                yield from (([name, *signs], [redrawn[name]]) for name in inputs[0] if name in redrawn)


def _contexts(part: Any) -> Iterator[tuple[list[list[str]], list[Any]]]:
    """The glyphs that may stand at each place of a rule, and the lookups that it applies, in Noto's two formats."""
    if hasattr(part, "InputCoverage"):
        yield [coverage.glyphs for coverage in part.InputCoverage], part.SubstLookupRecord
    elif hasattr(part, "SubClassSet"):
        members = defaultdict(list)
        for name, number in part.ClassDef.classDefs.items():
            members[number].append(name)
        for first, group in enumerate(part.SubClassSet):
            for rule in group.SubClassRule if group else ():
                yield [members[number] for number in (first, *rule.Class)], rule.SubstLookupRecord


def _swaps(parts: list[Any]) -> dict[str, str]:
    return {old: new for part in parts if part.LookupType == _SINGLE for old, new in part.mapping.items()}
