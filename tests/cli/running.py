"""The real command in a process of its own, and the files that it is given."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

from tests.formats.stories import MARATHI, PUNJABI, pasted

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "indsum_site"]
PA, MR = pasted(PUNJABI), pasted(MARATHI)


class Shell:
    def __init__(self, folder, bytecode):
        self.folder, self.data = folder, folder / "data"
        left_out = ("INDSUM_", "DJANGO_", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
        self.env |= {"INDSUM_DATA_DIR": str(self.data), "PYTHONPATH": str(ROOT)}
        if sys.dont_write_bytecode:  # or each run would compile its libraries anew
            self.env.setdefault("PYTHONPYCACHEPREFIX", str(bytecode))

    def __call__(self, *arguments, stdin="", **env):
        return subprocess.run(
            [*COMMAND, *arguments],
            input=stdin,
            cwd=self.folder,
            env=self.env | env,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def start(self, *arguments, stderr=subprocess.PIPE):
        return subprocess.Popen(
            [*COMMAND, *arguments],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=stderr,
            start_new_session=True,
        )

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def write_csv(self, name, *rows):
        with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return name

    def write_jsonl(self, name, rows):
        return self.write(name, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def refusal(run, status=1):
    """The one line of a run that was refused."""
    assert (run.returncode, run.stdout) == (status, "")
    (line,) = run.stderr.splitlines()
    return line
