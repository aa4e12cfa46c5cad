"""Time each path, and print it as a ratio beside its target. For Linux.

python -m benchmarks [--corpus PATH] [PART ...]

Times are CPU times unless a line says otherwise, and both sides of a ratio are taken in one run.
"""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

PARTS = (
    "summaries",
    "rouge",
    "start",
    "growth",
    "desk",
    "pages",
    "slider",
    "library",
    "suggestions",
    "batch",
    "memory",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--corpus", type=Path, help="JSONL with `text` and perhaps `lang`, or a folder of it")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if len(arguments.parts) == 1:
        print(f"\n{arguments.parts[0]}", flush=True)
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy is loaded: idle threads would count as CPU time
        texts = import_module("benchmarks.texts").Texts(arguments.corpus)
        import_module(f"benchmarks.speed.{arguments.parts[0]}").measure(texts)
    else:  # a process each, so that no part finds the words of another in the cache
        command = [sys.executable, "-m", "benchmarks", *(["--corpus", arguments.corpus] if arguments.corpus else [])]
        sys.exit(max(abs(subprocess.call([*command, part])) for part in arguments.parts or PARTS))
