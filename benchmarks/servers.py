"""Throwaway PostgreSQL and Redis servers on loopback, for the tests and the benchmarks.

python -m benchmarks.servers --postgresql --redis -- make test
"""

import argparse
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

Value = TypeVar("Value")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition: Callable[[], Value | None], seconds: float = 120, pause: float = 0.05) -> Value:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} seconds")
        time.sleep(pause)
    return value


@contextmanager
def postgresql(is_durable: bool) -> Iterator[str]:
    # Debian keeps the server's programs off the PATH.
    programs = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if not programs:
        sys.exit("PostgreSQL is not installed.")
    port, password = free_port(), secrets.token_hex()
    with TemporaryDirectory(prefix="indsum-postgresql-", dir="/tmp") as folder:
        Path(folder, "password").write_text(password)
        options: dict[str, Any] = {"cwd": folder, "check": True, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            options |= {"user": "postgres", "group": "postgres", "extra_groups": []}
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, "postgres")

        def run(program: str, *arguments: str) -> None:
            subprocess.run([Path(programs).resolve().with_name(program), "--pgdata=data", *arguments], **options)

        run("initdb", "--auth=scram-sha-256", "--pwfile=password", "-Uindsum", "-EUTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--log=log", f"--options=-h 127.0.0.1 -p {port} -k {folder} -c fsync={is_durable}")
        try:
            yield f"postgresql://indsum:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def redis() -> Iterator[str]:
    port, password = free_port(), secrets.token_hex()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--requirepass", password, "--save", ""]
    with (
        TemporaryDirectory(prefix="indsum-redis-") as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server,
    ):
        try:
            wait_for(lambda: is_listening(port))
            yield f"redis://:{password}@127.0.0.1:{port}/0"
        finally:
            server.terminate()


def parser_with_servers(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    parser.add_argument("--redis", action="store_true", help="in place of the queue in the database")
    return parser


@contextmanager
def chosen_servers(arguments: argparse.Namespace, is_durable: bool = True) -> Iterator[dict[str, str]]:
    """Gives the variables that point IndSum at them, and at nothing else."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that they are stopped then too
    with ExitStack() as stack:
        yield {
            "INDSUM_DATABASE_URL": stack.enter_context(postgresql(is_durable)) if arguments.postgresql else "",
            "INDSUM_REDIS_URL": stack.enter_context(redis()) if arguments.redis else "",
        }


if __name__ == "__main__":
    parser = parser_with_servers(__doc__)
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with chosen_servers(arguments, is_durable=False) as variables:  # tests need not wait for the disk
        sys.exit(subprocess.call(arguments.command, env=os.environ | variables))
