"""`indsum summarize` in a new process, against a sumy script."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import peers
from benchmarks.installation import INDSUM
from benchmarks.speed import milliseconds, race, report
from benchmarks.texts import Texts


def measure(texts: Texts) -> None:
    commands = {"IndSum": [*INDSUM, "summarize", "--sentences=3"], "sumy": [sys.executable, "-P", peers.__file__]}
    with TemporaryDirectory() as folder:
        # Both start from compiled modules, as installed programs do, whatever this shell has set.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        run = partial(subprocess.run, env=environment, capture_output=True, check=True)
        rivals = {name: lambda file, command=command: run([*command, file]) for name, command in commands.items()}
        files = [Path(folder, f"{number}.txt") for number in range(8)]
        for file, text in zip(files, texts.articles(len(files)), strict=True):
            file.write_text(text, "utf-8")
        race(rivals, files[:2])
        times = race(rivals, files[2:])
    report("cold start: speed against a sumy script", times["sumy"] / times["IndSum"], milliseconds(times), least=2)
