"""What the commands that induce a noun lexicon have in common: corpora in, `nouns.txt` out."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path


def read_texts(path: Path) -> list[str]:
    return [json.loads(line)["text"] for line in path.read_bytes().splitlines() if line.strip()]


def write_nouns(nouns: Sequence[str], output: Path, script: str, corpora: Iterable[Path], *remarks: str) -> None:
    """Write the list under a comment that gives its origin."""
    header = [
        f"Common nouns, induced by {__package__}.{script} from these corpora:",
        *sorted(f"  {path.stem}" for path in corpora),
        *remarks,
    ]
    output.write_text("\n".join([*(f"# {line}" for line in header), *nouns]) + "\n", encoding="utf-8")
    print(f"{len(nouns)} nouns written to {output}")
