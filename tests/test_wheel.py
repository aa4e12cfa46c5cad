"""The wheel works with nothing of the checkout beside it."""

import os
import re
import subprocess
import sys
import zipfile
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, Request, build_opener, urlopen

import pytest
from hatchling.builders.wheel import WheelBuilder


@pytest.fixture(scope="module")
def indsum(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("installed")
    [wheel] = WheelBuilder(str(pytestconfig.rootpath)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("INDSUM_", "DJANGO_"))}
    environment["INDSUM_DATA_DIR"] = str(folder / "data")

    def start(*arguments):
        # With -m the current folder comes before the editable checkout.
        command = [sys.executable, "-m", "indsum_site", *arguments]
        return subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )

    return start


def test_summarize(indsum, sample):
    output, _ = indsum("summarize", "indsum_site/_assets/fixtures/samples/pa-news.txt").communicate()
    assert output.splitlines()[0] == sample("pa-news").splitlines()[0]


def test_serve_has_its_templates_samples_fonts_and_translations(indsum):
    with indsum("serve", "--port", "0", "--no-browser") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = (
                build_opener(HTTPCookieProcessor())
                .open(Request(address, headers={"Accept-Language": "mr"}))
                .read()
                .decode()
            )
            font = urlopen(urljoin(address, "/static/fonts/noto-sans-gurmukhi.woff2")).read()
        finally:
            server.terminate()
    assert 'value="pa-story"' in page
    assert "Paste an article" not in page
    assert font.startswith(b"wOF2")
