"""What the commands that induce word lists have in common: corpora in, and `nouns.txt` out."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path


def read_texts(path: Path, fields: Sequence[str] = ("text",)) -> list[str]:
    rows = (json.loads(line) for line in path.read_bytes().splitlines() if line.strip())
    return [row[field] for row in rows for field in fields if row.get(field)]


def write_nouns(nouns: Sequence[str], output: Path, script: str, corpora: Iterable[Path], *remarks: str) -> None:
    """Write the list under a comment that gives its origin."""
    header = [
        f"Common nouns, induced by {__package__}.{script} from these corpora:",
        *sorted(f"  {path.stem}" for path in corpora),
        *remarks,
    ]
    output.write_text("\n".join([*(f"# {line}" for line in header), *nouns]) + "\n", encoding="utf-8")
    print(f"{len(nouns)} nouns written to {output}")
