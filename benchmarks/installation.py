"""IndSum as an operator runs it: real processes on loopback, with a data folder and a database of their own."""

import json
import os
import secrets
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.cookies import SimpleCookie
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from urllib.parse import urlsplit

import psycopg
import urllib3

from benchmarks.servers import free_port, is_listening, wait_for

ROOT = Path(__file__).resolve().parents[1]
INDSUM = (sys.executable, "-m", "indsum_site")


class Editor:
    """A browser's worth of HTTP: forms, cookies and the CSRF token. It follows no redirect."""

    def __init__(self, port: int, headers: dict[str, str] | None = None) -> None:
        self.port, self.headers, self.cookies = port, headers or {}, SimpleCookie()
        self._pools = urllib3.PoolManager(retries=False, timeout=120)

    def request(self, method: str, path: str, fields: Any = None, **headers: str) -> urllib3.BaseHTTPResponse:
        headers = {**self.headers, **{name.replace("_", "-"): value for name, value in headers.items()}}
        headers["Cookie"] = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        response = self._pools.request(method, f"http://127.0.0.1:{self.port}{path}", fields=fields, headers=headers)
        for cookie in response.headers.getlist("Set-Cookie"):
            self.cookies.load(cookie)
        return response

    def get(self, path: str, **fields: Any) -> urllib3.BaseHTTPResponse:
        return self.request("GET", path, fields)

    def post(self, path: str, fields: dict[str, Any] | None = None, **headers: str) -> urllib3.BaseHTTPResponse:
        if "csrftoken" not in self.cookies:
            self.get("/sign-in/")
            self.get("/")
        token = {"csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        return self.request("POST", path, token | (fields or {}), **headers)

    def submit(self, path: str, **fields: Any) -> str:
        """Returns where the form leads."""
        response = self.post(path, fields)
        if response.status != 302:
            raise RuntimeError(f"{path} answered {response.status}")
        return response.headers["Location"]

    def upload(self, data: bytes, collection: str = "Wire") -> str:
        return self.submit(self.submit("/collections/", file=("wire.jsonl", data)), name=collection)

    def results(self, batch: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.get(f"{batch}results.jsonl").data.splitlines()]


class Installation:
    """With INDSUM_DATABASE_URL among the variables, it makes a new database on that server and drops it after."""

    def __init__(self, **variables: str) -> None:
        self._temporary = TemporaryDirectory(prefix="indsum-")
        self.folder = Path(self._temporary.name)
        self.log, self.file = self.folder / "log", self.folder / "indsum.sqlite3"
        self.processes: list[subprocess.Popen[bytes]] = []
        self.port = free_port()
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("INDSUM_", "DJANGO_"))}
        self.environment = inherited | {"INDSUM_DATA_DIR": str(self.folder)} | variables
        self._server, self._database = variables.get("INDSUM_DATABASE_URL"), f"indsum_{secrets.token_hex(8)}"
        if self._server:
            self.environment["INDSUM_DATABASE_URL"] = urlsplit(self._server)._replace(path=self._database).geturl()
            self._administer(f"CREATE DATABASE {self._database}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes:
            orphans = children(process) if process.poll() is None else []
            kill(process)
            for orphan in orphans:
                with suppress(ProcessLookupError):
                    os.kill(orphan, signal.SIGKILL)
        if self._server:
            self._administer(f"DROP DATABASE {self._database} WITH (FORCE)")
        self._temporary.cleanup()

    def run(self, *arguments: str | Path, input: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
        options: dict[str, Any] = {"env": self.environment | variables, "cwd": ROOT, "timeout": 900}
        return subprocess.run([*INDSUM, *arguments], input=input, capture_output=True, text=True, **options)

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            process = subprocess.Popen(command, env=self.environment, cwd=ROOT, stdout=log, stderr=log)
        self.processes.append(process)
        return process

    def serve(self) -> subprocess.Popen[bytes]:
        return self._listening(self.start(*INDSUM, "serve", "--no-browser", "--port", str(self.port)), self.port)

    @property
    def key(self) -> str:
        return (self.folder / "access_key").read_text()

    def editor(self) -> Editor:
        """One who has opened the link that the server prints."""
        editor = Editor(self.port)
        editor.get("/", key=self.key)
        return editor

    def gunicorn(self, port: int) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "gunicorn", "indsum_site.wsgi", "--bind", f"127.0.0.1:{port}", "--threads=4"]
        return self._listening(self.start(*command, "--no-control-socket"), port)

    def work(self) -> subprocess.Popen[bytes]:
        return self.start(*INDSUM, "worker")

    def serve_and_work(self) -> list[subprocess.Popen[bytes]]:
        """On RQ the server has no worker of its own."""
        return [self.serve(), *([self.work()] if self.environment.get("INDSUM_REDIS_URL") else [])]

    def query(self, sql: str) -> list[Any]:
        url = self.environment.get("INDSUM_DATABASE_URL")
        database: Any = (
            psycopg.connect(url, autocommit=True)
            if url
            else sqlite3.connect(self.file, timeout=60, isolation_level=None)
        )
        with closing(database):
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else []

    def count(self, table: str, condition: str = "true") -> int:
        return self.query(f"SELECT count(*) FROM summarizer_{table} WHERE {condition}")[0][0]

    def progress(self, batch: str) -> tuple[str, int]:
        """The status and the rows done of the batch at this address."""
        return self.query(f"SELECT status, done FROM summarizer_batch WHERE id = {id_in(batch)}")[0]

    def finish(self, batch: str, seconds: float = 120) -> str:
        wait_for(lambda: self.progress(batch)[0] != "running", seconds, pause=0.2)
        return self.progress(batch)[0]

    def _listening(self, server: subprocess.Popen[bytes], port: int) -> subprocess.Popen[bytes]:
        wait_for(lambda: is_listening(port) or server.poll() is not None)
        if server.poll() is not None:
            raise RuntimeError(self.log.read_text())
        return server

    def _administer(self, sql: str) -> None:
        with psycopg.connect(self._server, autocommit=True) as server:
            server.execute(sql)


def id_in(address: str) -> int:
    return int(address.split("/")[2])


def kill(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()


def children(process: subprocess.Popen[bytes]) -> list[int]:
    listed = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True)
    return list(map(int, listed.stdout.split()))
