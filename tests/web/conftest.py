import pytest

from tests.web.tabs import Tab


@pytest.fixture
def tab(client, article):
    return Tab(client, article)


@pytest.fixture
def two(owner, teammate, article):
    """The same article, opened at the same moment by two editors."""
    return Tab(owner, article), Tab(teammate, article)
