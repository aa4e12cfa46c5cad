"""A web page's headline and body, with the role of whatever else stands among them.

`walking` takes all the page's text as blocks, `core` finds the story's own paragraphs, and `story` judges the rest,
with `passages`, `captions`, `slides`, `pointers` and `endings`.
"""

from dataclasses import replace
from typing import NamedTuple

from summarizer.engine.document import Role
from summarizer.engine.messages import Message
from summarizer.formats.copy import Copy
from summarizer.formats.roles import with_roles
from summarizer.formats.text import make_copy
from summarizer.formats.webpage.blocks import Kept
from summarizer.formats.webpage.core import Evidence
from summarizer.formats.webpage.headline import find_headline, line_above, stated_headline
from summarizer.formats.webpage.parsing import no_article, parse
from summarizer.formats.webpage.stated_body import plain_body, unshown_rest
from summarizer.formats.webpage.statements import Statement, read_statement
from summarizer.formats.webpage.story import Story
from summarizer.formats.webpage.walking import read_blocks
from summarizer.formats.webpage.wording import Wording, has_full_stop, is_latin, share_in, subject_of, trails_off

_SHORTEST_REPEAT = 30  # characters; a shorter line, such as "Yes.", may be meant twice
_LONGEST_PLACEHOLDER = 25  # words
_MANY_STORIES = 15


class _Line(NamedTuple):
    text: str
    role: Role = Role.BODY
    continues_paragraph: bool = False


def read_html(source: str, font: str | None = None) -> Copy:
    page = parse(source)
    statement = read_statement(page, source)
    stated_body = plain_body(statement.body)
    stated = Wording(stated_body)
    blocks = read_blocks(page, stated)
    headline = find_headline(blocks, statement)
    evidence = Evidence(blocks, headline, statement, stated)
    core = evidence.core()
    if core and not headline and (headline := line_above(core.members, blocks, statement)):
        evidence.headline = headline
    kept = Story(evidence, core).blocks() if core else []
    if page.xpath("//script[not(contains(@type, 'json'))]") and _is_placeholder(kept, evidence):
        kept = []

    shown = [_Line(block.text, role, block.continues_paragraph) for block, role in kept]
    lines = _completed(shown, stated_body, evidence)
    is_front_page = lines is shown and _is_like_front_page(kept, evidence)
    if not any(line.role == Role.BODY for line in lines) or (is_front_page and not (headline and headline.is_heading)):
        raise no_article()
    notices = _notices(statement, kept, is_completed=lines is not shown)
    if lines is not shown and trails_off(lines[-1].text):
        notices.append(Message("The story seems to be cut short. Check how it ends."))
    if is_front_page:
        notices.append(Message("The page may be a list of stories, and not one of them. Check what was read."))
    lines = _once_each(_with_headline(headline.text if headline else stated_headline(statement), lines))

    text = "".join(("\n" if line.continues_paragraph else "\n\n") + line.text for line in lines).lstrip()
    copy = make_copy(text, original=text, font=font)
    copy = with_roles(copy, [(line.text, None if line.role == Role.BODY else line.role) for line in lines])
    return replace(copy, notices=(*copy.notices, *notices), origin=statement.origin)


def _is_placeholder(kept: list[Kept], evidence: Evidence) -> bool:
    """Such as "Loading…", where a script is to fetch the story; or the site's own notices, where there is none."""
    body = [block for block, role in kept if role == Role.BODY]
    if any(block in evidence.stated or block.subject & evidence.announced for block in body):
        return False
    return sum(block.length for block in body) <= _LONGEST_PLACEHOLDER or all(map(evidence.is_teaser, body))


def _is_like_front_page(kept: list[Kept], evidence: Evidence) -> bool:
    is_brief = sum(role == Role.BODY for _, role in kept) == 1
    is_unannounced = not (evidence.statement.origin.published or evidence.stated)
    return is_brief and is_unannounced and sum(block.is_title_link for block in evidence.blocks) >= _MANY_STORIES


def _completed(lines: list[_Line], stated_body: str, evidence: Evidence) -> list[_Line]:
    """The same list, unless the page shows less of the story than it states."""
    if not stated_body:
        return lines
    last = max((n for n, line in enumerate(lines) if line.role == Role.BODY), default=-1)
    body = [line.text for line in lines if line.role == Role.BODY]
    if {block.text for block in evidence.stated}.isdisjoint(body):
        shown = " ".join(body)
        fits = [share_in(evidence.announced, subject_of(text)) for text in (stated_body, shown)]
        headline = evidence.headline
        is_stale = headline and evidence.announced and not fits[0] and is_latin(headline.text) == is_latin(stated_body)
        return [_Line(stated_body)] if not is_stale and (not shown or fits[0] > 2 * fits[1]) else lines
    cut = lines[last].text if lines and not has_full_stop(lines[last].text) else None
    rest = unshown_rest(stated_body, " ".join(block.text for block in evidence.blocks if block.text != cut))
    if not rest:
        return lines
    is_replaced = bool(cut and Wording(rest).holds(cut))
    return [*lines[: last + (not is_replaced)], _Line(rest), *lines[last + 1 :]]


def _with_headline(headline: str, lines: list[_Line]) -> list[_Line]:
    return [_Line(headline, Role.HEADLINE), *(line for line in lines if line.text != headline)] if headline else lines


def _once_each(lines: list[_Line]) -> list[_Line]:
    """Pages repeat their text for phones and above "Read more", and their sentences as captions and pull quotes."""
    body = {line.text for line in lines if line.role == Role.BODY}
    openings = {line.text[:_SHORTEST_REPEAT] for line in lines if line.role == Role.BODY and not trails_off(line.text)}
    lines = [line for line in lines if not (trails_off(line.text) and line.text[:_SHORTEST_REPEAT] in openings)]
    once: list[_Line] = []
    seen, previous = set(), None
    for line in lines:
        if line.text not in seen and (line.role in (Role.BODY, Role.HEADLINE) or line.text not in body):
            follows = bool(once) and once[-1].text == previous and once[-1].role == line.role
            once.append(line._replace(continues_paragraph=line.continues_paragraph and follows))
            if len(line.text) >= _SHORTEST_REPEAT:
                seen.add(line.text)
        previous = line.text
    return once


def _notices(statement: Statement, kept: list[Kept], is_completed: bool) -> list[Message]:
    notices = sorted({notice for block, _ in kept for notice in block.box.left_out | block.card.left_out})
    if is_completed:
        notices.append(Message("The page did not show all of the story, so its data for search engines was read too."))
    if statement.is_for_subscribers:
        notices.append(Message("The page is for subscribers, and may hold only part of the story. Check how it ends."))
    if statement.has_next_page:
        notices.append(Message("The story goes on to another page, which was not read."))
    return notices
