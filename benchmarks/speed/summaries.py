"""The default method against sumy, from raw text to three sentences. No text is seen twice."""

from benchmarks.peers import SUMY_METHODS, sumy
from benchmarks.speed import milliseconds, race, report
from benchmarks.texts import Texts
from summarizer.engine import summarize


def measure(texts: Texts) -> None:
    rivals = {"IndSum": lambda text: summarize(text, sentences=3).text} | {name: sumy(name) for name in SUMY_METHODS}
    race(rivals, texts.articles(20))
    times = race(rivals, texts.articles(100))
    fastest = min(times[name] for name in SUMY_METHODS)
    report("one article: speed against sumy's fastest", fastest / times["IndSum"], milliseconds(times), least=2)

    del rivals["Lsa"]
    times = race(rivals, [texts.long(10_000) for _ in range(3)])
    for name in ("LexRank", "TextRank"):
        note = milliseconds({rival: times[rival] for rival in ("IndSum", name)})
        report(f"10,000 words: speed against {name}", times[name] / times["IndSum"], note, least=50)
