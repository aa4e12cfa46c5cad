import pytest

from summarizer.formats.collections import read_collection


@pytest.fixture
def read(tmp_path):
    def read(data, name=None, columns=None):
        (path := tmp_path / "upload").write_bytes(data)
        return list(read_collection(path, name, columns))

    return read
