"""Which files are articles, and which summary belongs to which, by their names alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from summarizer.formats.field_names import FILLER, REFERENCE, TEXT, name_parts

_Key = tuple[str, ...]
_ROLE_WORDS = TEXT | REFERENCE | FILLER


@dataclass
class Match:
    article: str
    references: list[tuple[str, str]] = field(default_factory=list)  # author and path


def match_files(paths: Sequence[str]) -> tuple[list[Match], list[str]]:
    """The articles with their summaries, and the summaries that fit no article or more than one."""
    folders = [PurePosixPath(path).parent.parts for path in paths]
    shared = next((n for n, names in enumerate(zip(*folders, strict=False)) if len(set(names)) > 1), None)
    shared = min(map(len, folders), default=0) if shared is None else shared
    matches, summaries = [], {}
    exact: dict[_Key, list[Match]] = {}
    loose: dict[_Key, list[Match]] = {}
    for path in paths:
        levels = [name_parts(name) for name in (*PurePosixPath(path).parent.parts[shared:], PurePosixPath(path).stem)]
        if any(REFERENCE.intersection(level) for level in levels):
            summaries[path] = levels
        else:
            matches.append(match := Match(path))
            exact.setdefault(_key(levels, FILLER), []).append(match)
            loose.setdefault(_key(levels, _ROLE_WORDS), []).append(match)
    strays = []
    for path, levels in summaries.items():
        # news1 and story1 may both exist, so words such as these are dropped only if the exact name fails.
        fits = (
            (exact.get(_key(named, REFERENCE | FILLER)) or loose.get(_key(named, _ROLE_WORDS), []), author)
            for named, author in _readings(levels, is_only_article=len(matches) == 1)
        )
        found, author = next((fit for fit in fits if fit[0]), ([], []))
        if len(found) == 1:
            found[0].references.append((" ".join(part for part in author if not part.isdecimal()).title(), path))
        else:
            strays.append(path)
    return matches, strays


def _key(levels: Sequence[Sequence[str]], dropped: frozenset[str]) -> _Key:
    return tuple(part for level in levels for part in level if part not in dropped)


def _readings(levels: list[list[str]], is_only_article: bool) -> Iterator[tuple[list[list[str]], list[str]]]:
    """Ways to part a summary's path into its article's name and its author's, likeliest first."""
    *folders, name = levels
    role = next((n for n, part in enumerate(name) if part in REFERENCE), None)
    if role and _key([name[:role]], _ROLE_WORDS):  # flood.summary.asha, 12_summary_2
        yield [*folders, name[:role]], _authors(name[role:])
    yield levels, []  # summaries/flood, summary_12
    if role is not None and (is_only_article or _key(folders, _ROLE_WORDS)):  # flood/summary_asha
        yield folders, _authors(name)
    for n, folder in enumerate(folders):
        if REFERENCE.intersection(folder):
            yield levels[:n] + levels[n + 1 :], _authors(folder)  # summaries_asha/flood
            if n + 1 < len(folders):
                yield levels[: n + 1] + levels[n + 2 :], levels[n + 1]  # summaries/asha/flood
            if _key(folders, _ROLE_WORDS):
                yield folders, _authors(name)  # summaries/flood/asha
    # summaries/flood_asha and summaries/12_2, but not flood_2, which may be another article's.
    if len(_key([name], _ROLE_WORDS)) > 1 and (not name[-1].isdecimal() or name[-2].isdecimal()):
        yield [*folders, name[:-1]], name[-1:]


def _authors(parts: Sequence[str]) -> list[str]:
    return [part for part in parts if part not in _ROLE_WORDS]
