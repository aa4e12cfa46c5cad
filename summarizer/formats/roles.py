"""What a file's markup says about its blocks, kept as spans of the text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from summarizer.engine.document import Role, Roles, Span
from summarizer.formats.copy import Copy

_LINE = re.compile(r"\S(?:.*\S)?")
_ALIKE = 70  # percent of a line's letters, for it to be the same line corrected
_NEARBY = 20  # changed lines among which a corrected one is sought


def with_roles(copy: Copy, blocks: Sequence[tuple[str, Role | None]]) -> Copy:
    """`blocks` are what the copy was made of. Converting a font changes their letters, but not their lines."""
    if not any(role for _, role in blocks):
        return copy
    marked = [(line, role) for text, role in blocks for line in _LINE.findall(text)]
    by_line = with_line_roles(copy, [role for _, role in marked])
    return by_line if by_line.roles else replace(copy, roles=_follow(marked, list(_LINE.finditer(copy.text))))


def roles_by_line(copy: Copy) -> list[Role | None]:
    return [role for _, role in _marked_lines(copy.text, copy.roles)]


def with_line_roles(copy: Copy, roles: Sequence[Role | None]) -> Copy:
    lines = list(_LINE.finditer(copy.text))
    return replace(copy, roles=_spans(lines, roles)) if len(lines) == len(roles) else copy


def as_edit_of(old: Copy, new: Copy) -> Copy:
    """An edit keeps what the markup said of the old text, unless it has its own or is another story altogether."""
    old_words, new_words = set(old.text.split()), set(new.text.split())
    if 2 * len(old_words & new_words) <= min(len(old_words), len(new_words)):
        return new
    return replace(new, roles=new.roles or carry_roles(old.text, old.roles, new.text), origin=new.origin or old.origin)


def carry_roles(old_text: str, roles: Roles, new_text: str) -> Roles:
    """The roles of an edited text: a line keeps its role when it stays, is moved or is lightly corrected."""
    if not roles or old_text == new_text:
        return roles
    return _follow(_marked_lines(old_text, roles), list(_LINE.finditer(new_text)))


def _marked_lines(text: str, roles: Roles) -> list[tuple[str, Role | None]]:
    by_start = {span.start: role for span, role in roles}
    return [(line[0], by_start.get(line.start())) for line in _LINE.finditer(text)]


def _follow(marked: list[tuple[str, Role | None]], lines: list[re.Match[str]]) -> Roles:
    old, new = [text for text, _ in marked], [line[0] for line in lines]
    stayed = {
        match.b + n: match.a + n for match in Indel.editops(old, new).as_matching_blocks() for n in range(match.size)
    }
    kept = set(stayed.values())
    gone = {text: role for n, (text, role) in enumerate(marked) if n not in kept}
    roles, place = [], 0
    for n, text in enumerate(new):
        if n in stayed:
            roles.append(marked[stayed[n]][1])
            place = stayed[n] + 1
        elif text in gone:
            roles.append(gone[text])
        else:
            nearby = (m for m in range(place, min(len(old), place + _NEARBY)) if m not in kept)
            likeness, m = max(((_likeness(text, old[m]), m) for m in nearby), default=(0, 0))
            roles.append(marked[m][1] if likeness else None)
            place = m + 1 if likeness else place
    return _spans(lines, roles)


def _likeness(first: str, second: str) -> float:
    return fuzz.ratio(first[:2000], second[:2000], score_cutoff=_ALIKE)


def _spans(lines: list[re.Match[str]], roles: Iterable[Role | None]) -> Roles:
    return tuple((Span(*line.span()), role) for line, role in zip(lines, roles, strict=True) if role)
