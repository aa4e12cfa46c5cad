import pytest

from tests.cli.running import Shell


@pytest.fixture
def indsum(tmp_path, tmp_path_factory):
    return Shell(tmp_path, tmp_path_factory.getbasetemp() / "bytecode")
