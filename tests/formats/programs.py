"""Other programs that tests use, where they are installed."""

import shutil
import subprocess

import pytest


def program(name):
    if not shutil.which(name):
        pytest.skip(f"{name} is not on PATH")
    return name


def tesseract(*languages):
    installed = subprocess.run([program("tesseract"), "--list-langs"], capture_output=True, text=True, check=True)
    if missing := set(languages) - set(installed.stdout.split()):
        pytest.skip(f"Tesseract lacks {missing}")
