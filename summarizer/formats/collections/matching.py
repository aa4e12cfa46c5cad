"""Which files are articles, and which summary belongs to which, by their names alone."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from summarizer.formats.field_names import FILLER, HEADLINE_WORDS, PEOPLE, REFERENCE, TEXT, name_parts

_Key = tuple[str, ...]
_ROLE_WORDS = TEXT | REFERENCE | FILLER
_LAST_WORD_OF_A_TITLE = re.compile(r"[^\s_.–-] [^\s_.()–-]+$")  # "budget cuts", unlike "budget_asha"


@dataclass
class Match:
    article: str
    references: list[tuple[str, str]] = field(default_factory=list)  # author and path


def match_files(paths: Sequence[str]) -> tuple[list[Match], list[str]]:
    """The articles with their summaries, and the summaries that fit no article or more than one."""
    folders = [PurePosixPath(path).parent.parts for path in paths]
    shared = next((n for n, names in enumerate(zip(*folders, strict=False)) if len(set(names)) > 1), None)
    shared = min(map(len, folders), default=0) if shared is None else shared
    levels_of = {
        path: [name_parts(name) for name in (*folder[shared:], PurePosixPath(path).stem)]
        for path, folder in zip(paths, folders, strict=True)
    }
    _mark_folders_of_people(levels_of.values())
    filed = {path for path, levels in levels_of.items() if any(map(REFERENCE.intersection, levels[:-1]))}
    matches, summaries = [], {}
    exact: dict[_Key, list[Match]] = {}
    loose: dict[_Key, list[Match]] = {}
    for path, levels in levels_of.items():
        if path in filed or _is_named_as_summary(PurePosixPath(path), has_summary_folder=bool(filed)):
            summaries[path] = levels
        else:
            matches.append(match := Match(path))
            exact.setdefault(_key(levels, FILLER), []).append(match)
            loose.setdefault(_key(levels, TEXT | FILLER), []).append(match)
    strays = []
    for path, levels in summaries.items():
        # summaries/budget highlights is the summary of an article of that whole name, if there is one.
        name = levels[-1] if path in filed else name_parts(PurePosixPath(path).stem.partition(".")[0])
        whole = _key(levels[:-1], _ROLE_WORDS) + _key([name], TEXT | FILLER)
        namesakes = loose.get(whole, []) if REFERENCE.intersection(whole) else []
        ends_in_author = not _LAST_WORD_OF_A_TITLE.search(PurePosixPath(path).stem)
        # news1 and story1 may both exist, so words such as these are dropped only if the exact name fails.
        fits = (
            (exact.get(_key(named, REFERENCE | FILLER)) or loose.get(_key(named, _ROLE_WORDS), []), author)
            for named, author in _readings(levels, len(matches) == 1, ends_in_author)
        )
        found, author = (namesakes, []) if namesakes else next((fit for fit in fits if fit[0]), ([], []))
        if len(found) > 1:  # "gold prices" and "prices" have one key
            found = [match for match in found if _first_name(match.article) == _first_name(path)]
        if len(found) == 1:
            is_numbered = author and all(map(str.isdecimal, author))
            found[0].references.append((" ".join(["summary", *author] if is_numbered else author).title(), path))
        else:
            strays.append(path)
    return matches, strays


def _mark_folders_of_people(paths: Collection[list[list[str]]]) -> None:
    """Beside "articles", a folder such as "Expert 1" or "gold" holds summaries."""
    tops = [levels[0] for levels in paths if len(levels) > 1]
    if any(TEXT.intersection(top) and not _has_own_word(top) for top in tops):
        for top in tops:
            if PEOPLE.intersection(top) and all(part in PEOPLE or part.isdecimal() for part in top):
                top.insert(0, "summaries")


def _first_name(path: str) -> str:
    return PurePosixPath(path).name.partition(".")[0].casefold()


def _is_named_as_summary(path: PurePosixPath, has_summary_folder: bool) -> bool:
    """ "flood.summary" is. "budget highlights" may be a headline, and among articles it is taken as one."""
    if not (roles := REFERENCE.intersection(name_parts(path.stem))):
        return False
    pieces = map(name_parts, path.stem.split("."))
    if any(REFERENCE.intersection(piece) and not _has_own_word(piece) for piece in pieces):
        return True
    is_among_articles = bool(TEXT.intersection(folder := name_parts(path.parent.name))) and not _has_own_word(folder)
    if is_among_articles:
        return not has_summary_folder and not roles <= HEADLINE_WORDS
    return roles != {"highlights"} and not (roles <= HEADLINE_WORDS and " " in path.stem)


def _has_own_word(parts: Sequence[str]) -> bool:
    return any(part not in _ROLE_WORDS and not part.isdecimal() for part in parts)


def _key(levels: Sequence[Sequence[str]], dropped: frozenset[str]) -> _Key:
    return tuple(part for level in levels for part in level if part not in dropped)


def _readings(
    levels: list[list[str]], is_only_article: bool, ends_in_author: bool
) -> Iterator[tuple[list[list[str]], list[str]]]:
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
    if ends_in_author and len(_key([name], _ROLE_WORDS)) > 1 and (not name[-1].isdecimal() or name[-2].isdecimal()):
        yield [*folders, name[:-1]], name[-1:]


def _authors(parts: Sequence[str]) -> list[str]:
    return [part for part in parts if part not in _ROLE_WORDS]
