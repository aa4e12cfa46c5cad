"""The model is the dearest part of a request, so it judges only the passages that are needed, and each once."""

from unittest.mock import patch

import pytest

from summarizer.engine import summarize
from summarizer.engine.merging.summary import merge
from summarizer.engine.methods.learned.judgement import Judgement
from tests.reports import MR_AGENCY, MR_REPORTER
from tests.web.tabs import Tab


@pytest.fixture
def judged():
    with patch.object(Judgement, "of", wraps=Judgement.of) as spy:
        yield spy


@pytest.mark.django_db
def test_a_page_its_checks_and_a_pin_share_one_judgement(client, add, judged):
    tab = Tab(client, add(MR_REPORTER + " बैठक उद्या पुन्हा होणार आहे."))
    tab.mark("keep", 3)
    assert judged.call_count == 1


def test_a_short_extract_of_a_long_text_judges_one_passage(judged):
    text = " ".join(f"Ward {n} reported {7 * n} new cases of fever to the district office." for n in range(1, 200))
    assert len(summarize(text, sentences=3).sentences) == 3
    assert judged.call_count == 1


def test_each_report_of_a_merge_is_judged_once(judged):
    merge([MR_REPORTER, MR_AGENCY], words=60)
    assert judged.call_count == 2
