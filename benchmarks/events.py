"""How often another report of an article's event is among the first three suggested.

python -m benchmarks.events GROUPS.jsonl CORPUS.jsonl ...

A row of GROUPS has the `ids` of one event's reports. The corpora, with `id`, `title` and `text`, are the library.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from benchmarks.speed import site  # noqa: F401  (sets Django up)
from summarizer.engine import related
from summarizer.formats import read_text
from summarizer.models import Desk
from summarizer.services.articles.storing import add_article, check_text
from summarizer.services.merging.suggesting import suggestions


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("groups", type=Path)
    parser.add_argument("corpora", nargs="+", type=Path)
    options = parser.parse_args()
    groups = [row["ids"] for row in _rows(options.groups)]
    texts = {row["id"]: f"{row['title'] or ''}\n\n{row['text']}" for path in options.corpora for row in _rows(path)}
    articles = {name: add_article(Desk.first(), check_text(read_text(text)), "") for name, text in texts.items()}
    names = {article: name for name, article in articles.items()}

    def by_engine(name: str) -> list[str]:
        others = [other for other in texts if other != name]
        return [others[n] for n in related(texts[name], [texts[other] for other in others])]

    def by_index(name: str) -> list[str]:
        return [names[found.article] for found in suggestions(articles[name])]

    for way, suggest in (("related", by_engine), ("the page", by_index)):
        for half, some in (("odd", groups[::2]), ("even", groups[1::2])):
            hits = [not set(group).isdisjoint(suggest(name)[:3]) for group in some for name in group]
            print(f"{way}, {half} groups, among {len(texts)} articles: {sum(hits)} of {len(hits)}")


if __name__ == "__main__":
    main()
