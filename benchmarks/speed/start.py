"""`indsum summarize` in a new process, against a sumy script."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import peers
from benchmarks.installation import INDSUM
from benchmarks.speed import milliseconds, race, report
from benchmarks.texts import Texts


def measure(texts: Texts) -> None:
    commands = {"IndSum": [*INDSUM, "summarize", "--sentences=3"], "sumy": [sys.executable, "-P", peers.__file__]}
    rivals = {
        name: lambda file, command=command: subprocess.run([*command, file], capture_output=True, check=True)
        for name, command in commands.items()
    }
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.txt") for number in range(8)]
        for file, text in zip(files, texts.articles(len(files)), strict=True):
            file.write_text(text, "utf-8")
        race(rivals, files[:2])  # Python compiles its modules once
        times = race(rivals, files[2:])
    report("cold start: speed against a sumy script", times["sumy"] / times["IndSum"], milliseconds(times), least=2)
