"""Made-up articles whose summaries follow a rule, so that a test knows what there is to learn."""

import random

import pytest

from summarizer.engine.training import Example

NOUNS = """farmers traders teachers nurses drivers pupils weavers miners bankers doctors potters sailors clerks
bridges canals markets schools roads temples mills harbours clinics orchards wells ferries barns towers"""
VERBS = "opened closed praised repaired visited inspected painted bought sold guarded measured cleaned"


def make_example(number, rule):
    """One sentence, anywhere but first, has a figure. The summary is that one, or the first, or the last."""
    generator = random.Random(number)
    sentences = []
    for _ in range(8):
        a, b, c, d = generator.sample(NOUNS.split(), 4)
        sentences.append(f"The {a} and the {b} {generator.choice(VERBS.split())} several {c} beside the northern {d}.")
    figure = generator.randrange(1, 8)
    sentences[figure] = sentences[figure].replace("several", str(generator.randrange(20, 90)))
    wanted = {"figure": figure, "first": 0, "last": 7}[rule]
    return Example(" ".join(sentences), "en", None, (sentences[wanted],))


@pytest.fixture(scope="session")
def examples():
    return lambda count, rule, start=0: [make_example(start + n, rule) for n in range(count)]
