"""Fails unless pip can install IndSum's dependencies from wheels alone, on each system and each Python."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    "Windows": ["win_amd64"],
    "macOS": ["macosx_14_0_arm64"],  # pip adds the earlier versions itself, but not Linux's
    "Linux": ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 29))],
}
# pip judges a dependency's markers by the system that it runs on, so it would miss those of Django and tqdm.
ONLY_ON = {"Windows": ["colorama", "tzdata"]}
REQUIREMENTS = Path(__file__).resolve().parents[1] / "requirements.txt"


def has_wheels(system: str, python: str) -> bool:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "install", "--dry-run", "--quiet", "--ignore-installed"]
        command += ["--only-binary=:all:", f"--python-version={python}", f"--target={folder}"]
        command += [f"--platform={tag}" for tag in PLATFORMS[system]]
        command += [f"--requirement={REQUIREMENTS}", *ONLY_ON.get(system, [])]
        pip = subprocess.run(command, capture_output=True, text=True)
    print(f"{system}, Python {python}: {pip.stderr if pip.returncode else 'all wheels'}", flush=True)
    return not pip.returncode


if __name__ == "__main__":
    with ThreadPoolExecutor(4) as pool:
        sys.exit(not all(list(pool.map(lambda pair: has_wheels(*pair), product(PLATFORMS, PYTHONS)))))
