"""Generated requests against a live server. INDSUM_API_EXAMPLES=25 runs every phase, which takes minutes."""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLES = os.environ.get("INDSUM_API_EXAMPLES")


def test_answers_keep_to_the_schema(live_server, api, ids, settings, tmp_path):
    settings.API_REQUESTS_PER_MINUTE = 10**6
    # With ids that exist, requests get past the 404.
    known = "".join(f'"path.{name}" = {pk}\n' for name, pk in ids.items())
    (tmp_path / "schemathesis.toml").write_text(
        f"{Path(__file__).with_name('schemathesis.toml').read_text()}\n[parameters]\n{known}"
    )
    depth = ["--max-examples", EXAMPLES] if EXAMPLES else ["--max-examples", "5", "--phases", "examples,fuzzing"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{live_server.url}/api/openapi.json", *depth]
    command += ["--checks", "all", "--seed", "1", "--header", f"Authorization: {api.headers['Authorization']}"]
    run = subprocess.run(command, cwd=tmp_path, env=os.environ | {"no_proxy": "*"}, capture_output=True, text=True)
    print(run.stdout)
    assert run.returncode == 0, run.stderr
    assert "generated" in run.stdout
