"""Real servers and workers, killed in mid-batch."""

import signal
import subprocess
import sys
from collections import Counter

import pytest

from benchmarks import generated
from benchmarks.installation import children, kill
from benchmarks.kills import is_exact, survive_kills
from benchmarks.servers import wait_for
from summarizer.services.batches.leases import GAVE_UP


def wire(articles, sentences=15):
    return generated.json_lines(generated.article(number, sentences) for number in range(articles))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip() not in ("", "Z")


def test_a_batch_survives_three_kills(site):
    figures = survive_kills(site, 1000)
    assert is_exact(figures, 1000), figures
    assert site.log.read_text().isascii()


def test_an_import_survives_a_kill_and_two_workers_share_a_batch(site):
    processes = site.serve_and_work()
    batch = site.editor().upload(wire(800, sentences=8))
    wait_for(lambda: site.progress(batch)[1])
    for process in processes:
        kill(process)
    assert site.progress(batch)[0] == "running"

    second = site.work()
    site.serve_and_work()
    assert site.finish(batch) == "done"
    assert [site.count(table) for table in ("article", "revision", "referencesummary", "search")] == [800] * 4
    assert site.finish(site.editor().submit("/collections/1/summarize/")) == "done"
    assert site.count("storedbrief") == site.count("batchrow", "batch_id = 2 AND is_finished AND error IS NULL") == 800
    second.terminate()
    assert second.wait(30) == 0


def test_a_row_that_kills_its_worker_is_reported(site, password):
    site.environment["INDSUM_BATCH_LEASE_SECONDS"] = "1"
    site.run("adduser", "owner", input=password).check_returncode()
    site.gunicorn(site.port)
    editor = site.editor()
    editor.submit("/sign-in/", username="owner", password=password)

    def errors_of(batch):
        def keep_a_worker_going():
            if len(site.processes) == 1 or site.processes[-1].poll() is not None:
                site.start(sys.executable, "-m", "tests.operation.doomed_worker")
            return site.progress(batch)[0] == "done"

        wait_for(keep_a_worker_going, 300)
        return [(row["row"], row["error"]) for row in editor.results(batch) if row["error"]]

    assert errors_of(editor.upload(wire(8))) == [(4, GAVE_UP)]
    assert errors_of(editor.submit("/collections/1/summarize/")) == [(5, GAVE_UP)]
    assert (site.count("article"), site.count("storedbrief")) == (7, 6)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_server_leaves_no_worker(laptop, stop):
    server = laptop.serve()
    assert laptop.finish(laptop.editor().upload(wire(1))) == "done"
    (worker,) = children(server)
    server.send_signal(stop)
    if stop == signal.SIGKILL:
        wait_for(lambda: not is_running(worker), 30)
    else:
        assert server.wait(30) == 0
        assert not is_running(worker)
    assert len(laptop.log.read_text().splitlines()) == 1


def test_two_workers_stop_at_a_cancel_and_finish_when_it_is_started_again(site, tmp_path):
    site.environment["TMPDIR"] = str(tmp_path)
    site.serve_and_work()
    site.work()
    editor, data = site.editor(), wire(900, sentences=8)

    def cancelled(batch):
        wait_for(lambda: site.progress(batch)[1], pause=0.01)
        editor.submit(f"{batch}cancel/")
        status, done = site.progress(batch)
        assert (status, 0 < done < 900) == ("cancelled", True)
        return batch, done

    stopped_import, added = cancelled(editor.upload(data))
    assert site.finish(again := editor.upload(data)) == "done"
    assert Counter(row["status"] for row in editor.results(again)) == {"known": added, "added": 900 - added}
    assert (site.count("article"), site.count("referencesummary")) == (900, 900)

    stopped_evaluation, scored = cancelled(editor.submit("/collections/1/evaluate/"))
    assert b"results.csv" in editor.get(stopped_evaluation).data
    restarted = editor.submit("/collections/1/evaluate/")
    wait_for(lambda: site.progress(restarted)[1], pause=0.01)
    for process in list(site.processes):
        kill(process)
    site.serve_and_work()
    site.work()
    assert site.finish(restarted, 300) == "done"
    for batch, articles in ((stopped_import, added), (stopped_evaluation, scored), (restarted, 900)):
        times = Counter(row["article"] for row in editor.results(batch))
        assert (len(times), len(set(times.values())), site.progress(batch)[1]) == (articles, 1, articles)
    assert not list(tmp_path.rglob("*"))
