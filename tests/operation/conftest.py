"""These tests run on whichever database and task backend INDSUM_DATABASE_URL and INDSUM_REDIS_URL select."""

import io
import logging
import os
import subprocess
import sys

import pytest

from benchmarks.installation import ROOT, Installation


@pytest.fixture
def site():
    chosen = {name: os.environ.get(name, "") for name in ("INDSUM_DATABASE_URL", "INDSUM_REDIS_URL")}
    with Installation(**chosen, INDSUM_BATCH_LEASE_SECONDS="2") as installation:
        yield installation


@pytest.fixture
def laptop():
    """Always on SQLite."""
    with Installation() as installation:
        yield installation


@pytest.fixture(scope="session")
def newsroom():
    """A SQLite installation with rows of every kind. Tests only read it."""
    with Installation() as installation:
        command = [sys.executable, "-m", "tests.operation.newsroom"]
        subprocess.run(command, env=installation.environment, cwd=ROOT, check=True)
        yield installation


@pytest.fixture(scope="session")
def backup(newsroom):
    path = newsroom.folder / "backup.sqlite3"
    newsroom.run("backup", path).check_returncode()
    return path


@pytest.fixture
def log(monkeypatch):
    """What the handler in the settings writes."""
    (handler,) = (handler for handler in logging.getLogger().handlers if handler.name == "console")
    monkeypatch.setattr(handler, "stream", io.StringIO())
    return handler.stream
