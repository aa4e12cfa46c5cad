"""From a paste to the finished page, the API and the answer to a pin, against the bare summary of sumy's LexRank."""

from benchmarks.peers import sumy
from benchmarks.speed import milliseconds, race, report, site
from benchmarks.texts import Texts


def measure(texts: Texts) -> None:
    lexrank = sumy("LexRank")
    # Each way gets texts of its own, since the first would leave their words in the cache.
    for name, way, target in (
        ("paste to page", site.paste_to_page, 3),
        ("API", site.summarize_by_api, None),
    ):
        rivals = {"IndSum": way, "LexRank": lexrank}
        race(rivals, texts.articles(20))
        for size, inputs in (("one article", texts.articles(60)), ("10,000 words", [texts.long(10_000)])):
            times = race(rivals, inputs)
            ratio = times["IndSum"] / times["LexRank"]
            report(f"{name}, {size}: time over LexRank's", ratio, milliseconds(times), most=target)

    for size, inputs in (("one article", texts.articles(60)), ("10,000 words", [texts.long(10_000)])):
        pins = {text: site.pinning(text) for text in inputs}
        times = race({"IndSum": lambda text, pins=pins: pins[text](), "LexRank": lexrank}, inputs)
        report(f"a pin's answer, {size}: time over LexRank's", times["IndSum"] / times["LexRank"], milliseconds(times))
