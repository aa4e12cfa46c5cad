"""Fit the weights that tell a new story's headline from a crosshead, and report how they do on unseen articles.

Real articles give the crossheads, and pages composed of several articles give the headlines. Half of the articles,
chosen by their id, are fitted on; the other half are only scored.
"""

import argparse
import json
import random
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from summarizer.engine import Role, analyze
from summarizer.engine.languages import get_language
from summarizer.engine.segmenting.segments import find_segments
from summarizer.engine.segmenting.stories import WEIGHTS_FILE
from summarizer.engine.segmenting.story_signs import Signs, find_signs
from summarizer.engine.words import Words

_PAGES = {"pa": 300, "mr": 300}  # of each kind; 100 in the other languages
_LENGTHS = (1, 1, 2, 2, 3, 4, 6, 9, 20, 40)  # sentences a story, on a mixed page
_SHRINKAGE = 0.3


class Article(NamedTuple):
    language: str
    headline: str
    text: str
    prose: list[str]
    is_unseen: bool


class Page(NamedTuple):
    language: str
    title: str | None
    text: str
    headlines: frozenset[str] = frozenset()


def read_articles(paths: Sequence[Path]) -> Iterator[Article]:
    rows = (json.loads(line) for path in sorted(paths) for line in path.read_bytes().splitlines() if line.strip())
    for name, row in {row["id"]: row for row in rows if row.get("title")}.items():
        segments = find_segments(row["text"], get_language(row["lang"]))
        # An id is LANGUAGE.NAME, and the translations of one article share a name and so a half.
        is_unseen = bool(crc32(name.partition(".")[2].encode()) % 2)
        prose = [_one_line(row["text"][start:end]) for start, end, _, role in segments if role == Role.BODY]
        yield Article(row["lang"], _one_line(row["title"]), row["text"], prose, is_unseen)


def single_pages(article: Article) -> dict[str, Page]:
    return {
        "as the title": Page(article.language, article.headline, article.text),
        "as the first line": Page(article.language, None, f"{article.headline}\n{article.text}"),
        "left out": Page(article.language, None, article.text),
    }


def composed_pages(articles: Sequence[Article], is_mixed: bool, seed: int) -> Iterator[Page]:
    """Three stories of twelve sentences, or a mixture: two to five, from briefs to features, the first maybe bare."""
    chance, by_language = random.Random(seed), defaultdict(list)
    for article in articles:
        by_language[article.language].append(article)
    for language, pool in by_language.items():
        for n in range(_PAGES.get(language, 100)):
            count, length, step = 3, 12, 3
            if is_mixed:
                count, length, step = chance.randint(2, 5), chance.choice(_LENGTHS), chance.randint(1, 4)
            paragraphs, headlines = [], []
            for story in chance.sample(pool, min(count, len(pool))):
                headlines.append(story.headline.rstrip("।|. "))
                prose = story.prose[:length]
                paragraphs += [headlines[-1], *(" ".join(prose[m : m + step]) for m in range(0, len(prose), step))]
            title = headlines[0] if is_mixed and n % 10 == 0 else None
            if is_mixed and n % 5 == 0:
                del paragraphs[0], headlines[0]
            wrapped = (textwrap.fill(paragraph, 70, break_on_hyphens=False) for paragraph in paragraphs)
            layouts = "\n".join(paragraphs), "\n\n".join(paragraphs), "\n\n".join(wrapped)
            yield Page(language, title, layouts[n % 3], frozenset(headlines))


def fit(articles: Sequence[Article], seed: int) -> dict[str, float]:
    """Logistic regression over every heading that could start a story."""
    pages = [page for article in articles for page in single_pages(article).values()]
    pages += [*composed_pages(articles, False, seed), *composed_pages(articles, True, seed)]
    signs, starts_story = zip(*(heading for page in pages for heading in _headings(page)), strict=True)
    table, truth = np.array([[1, *each.values()] for each in signs], float), np.array(starts_story, float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ weights
        misfit = np.logaddexp(0, odds).sum() - truth @ odds
        return misfit + _SHRINKAGE * weights @ weights / 2, table.T @ (expit(odds) - truth) + _SHRINKAGE * weights

    weights = minimize(loss, np.zeros(table.shape[1]), jac=True).x
    return dict(zip(["bias", *signs[0]], weights.round(2).tolist(), strict=True))


def _headings(page: Page) -> Iterator[tuple[Signs, bool]]:
    language = get_language(page.language)
    segments = find_segments(page.text, language)
    words = Words([page.text[start:end] for start, end, _, _ in segments], language)
    for n, signs in find_signs([role for *_, role in segments], words, page.title).items():
        yield signs, _one_line(words.sentence_texts[n]) in page.headlines


def report(articles: Sequence[Article], seed: int) -> Iterator[str]:
    split: Counter[str] = Counter()
    for article in articles:
        for way, page in single_pages(article).items():
            split[way] += analyze(page.text, page.language, page.title).sentences[-1].story > 0
    for way, count in split.items():
        yield f"Taken for several stories, with the headline {way}: {count} of {len(articles)}"
    for kind, is_mixed in (("three-story", False), ("mixed", True)):
        right: Counter[str] = Counter()
        named: Counter[str] = Counter()
        for page in composed_pages(articles, is_mixed, seed):
            sentences = analyze(page.text, page.language, page.title).sentences
            found = {_one_line(sentence.text) for sentence in sentences if sentence.role == Role.HEADLINE}
            right[page.language] += len(found & page.headlines)
            named[page.language] += len(found) + len(page.headlines)
        yield f"Headline F on {kind} pages: " + ", ".join(
            f"{code} {2 * right[code] / named[code]:.3f}" for code in named
        )


def _one_line(text: str) -> str:
    return " ".join(text.replace("\u200b", "").split())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m summarizer.fitting.story_weights", description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON Lines with id, lang, title and text")
    parser.add_argument("--fit", action="store_true", help="write the shipped weights, instead of scoring them")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    articles = list(read_articles(options.corpora))
    if options.fit:
        weights = fit([article for article in articles if not article.is_unseen], options.seed)
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    else:
        print(*report([article for article in articles if article.is_unseen], options.seed), sep="\n")


if __name__ == "__main__":
    main()
