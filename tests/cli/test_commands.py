import os
import signal
import sys
import threading
from contextlib import suppress
from importlib.metadata import version

import pytest

from summarizer.cli.parallel import map_in_order
from tests.cli.running import MR, PA, refusal

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


def test_help_and_version_make_no_data_folder(indsum):
    listed = {line.split()[0] for line in indsum("--help").stdout.splitlines() if line.startswith("  ")}
    assert listed == {
        "summarize",
        "evaluate",
        "train",
        "serve",
        "worker",
        "adduser",
        "unlock",
        "upgrade",
        "backup",
        "restore",
    }
    assert indsum("--version").stdout == f"indsum {version('indsum')}\n"
    assert "--characters" in indsum("help", "summarize").stdout
    assert "Did you mean summarize?" in refusal(indsum("sumarize"), status=2)
    assert not indsum.data.exists()


def test_other_commands_go_to_django(indsum):
    assert "no issues" in indsum("check").stdout
    assert indsum.data.exists()


def test_a_file_may_begin_with_a_dash_and_files_may_follow_options(indsum):
    expected = indsum("summarize", indsum.write("a.txt", PA)).stdout
    assert indsum("summarize", "--", indsum.write("-a.txt", PA)).stdout == expected != ""
    assert indsum("summarize", "a.txt", "--ratio", "0.3", "a.txt").stdout.count(expected) == 2


def test_one_article_loads_nothing_heavy(indsum):
    run = indsum("summarize", indsum.write("a.txt", PA), PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"django", "scipy", "lxml", "openpyxl", "urllib3", "tqdm", "multiprocessing"}
    assert not indsum.data.exists()


@posix_only
@pytest.mark.parametrize(("ending", "status"), [("closed pipe", 141), ("Ctrl+C", 130), ("kill", -9)])
def test_a_long_run_ends_quietly_and_leaves_no_worker(indsum, ending, status):
    with indsum.start("summarize", indsum.write_jsonl("many.jsonl", [{"text": MR}] * 3000), "--jobs", "2") as process:
        for _ in range(100):
            assert process.stdout.readline()
        if ending == "closed pipe":
            process.stdout.close()
        elif ending == "Ctrl+C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        # Standard error closes only when the workers, which share it, have ended too.
        assert process.communicate(timeout=60)[1] == b""
        assert process.returncode == status


@posix_only
def test_a_terminal_gets_a_progress_bar(indsum):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    shown = b""
    table = indsum.write_jsonl("many.jsonl", [{"text": MR}] * 200)
    with indsum.start("summarize", table, "-o", "out.csv", stderr=terminal), os.fdopen(screen, "rb", 0) as file:
        os.close(terminal)
        with suppress(OSError):
            while piece := file.read(4096):
                shown += piece
    assert b"/200 [" in shown
    assert b"Summarised 200 of 200 articles." in shown


def test_work_keeps_its_order_and_draws_items_only_a_little_ahead():
    numbers = iter(range(100_000))
    results = map_in_order(str, numbers, jobs=2)
    assert [next(results) for _ in range(300)] == list(map(str, range(300)))
    results.close()
    assert next(numbers) < 400


def interrupted_at_twenty(number):
    if number == 20:
        signal.raise_signal(signal.SIGINT)
    return number


def test_a_worker_outlives_ctrl_c_so_that_no_result_is_half_sent():
    with pytest.raises(KeyboardInterrupt):
        list(map_in_order(interrupted_at_twenty, range(100), jobs=2))


@posix_only
def test_no_process_is_forked_beside_a_running_thread(monkeypatch):
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("forked"))
    (watchdog := threading.Timer(60, print)).start()
    try:
        assert list(map_in_order(str, range(50), jobs=2)) == list(map(str, range(50)))
    finally:
        watchdog.cancel()
