"""Other programs that tests use, where they are installed."""

import shutil
import subprocess

import pytest


def program(name):
    if not (path := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
        pytest.skip(f"{name} is not on PATH")
    return path


def tesseract(*languages):
    installed = subprocess.run([program("tesseract"), "--list-langs"], capture_output=True, text=True, check=True)
    if missing := set(languages) - set(installed.stdout.split()):
        pytest.skip(f"Tesseract lacks {missing}")
