import doctest
import re
import shlex
import shutil

from tests.cli.running import ROOT


def test_the_python_examples_give_what_they_show(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, page.count(">>> "))


def test_the_commands_on_the_samples_run(indsum):
    shutil.copytree(ROOT / "fixtures" / "samples", indsum.folder / "fixtures" / "samples")
    page = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    commands = re.findall(r"^indsum (.*fixtures/samples.*)", page, re.MULTILINE)
    assert commands
    for command in commands:
        assert indsum(*shlex.split(command, comments=True)).returncode == 0, command
