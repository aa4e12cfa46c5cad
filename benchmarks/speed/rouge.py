"""All four ROUGE scores against rouge-score's, which is given IndSum's tokenizer."""

from functools import partial
from types import SimpleNamespace

from rouge_score.rouge_scorer import RougeScorer

from benchmarks.peers import Tokenizer
from benchmarks.speed import milliseconds, race, report
from benchmarks.texts import Texts
from summarizer.engine import rouge
from summarizer.engine.evaluation import terms
from summarizer.engine.languages import get_language


def measure(texts: Texts) -> None:
    tokenizer = SimpleNamespace(tokenize=partial(terms, language=get_language("mr")))
    scorer = RougeScorer(["rouge1", "rouge2", "rougeL", "rougeLsum"], tokenizer=tokenizer)
    rivals = {"IndSum": lambda pair: rouge(*pair, "mr"), "rouge-score": lambda pair: scorer.score(*reversed(pair))}

    def lines(words: int) -> str:
        text = "\n".join(Tokenizer.to_sentences(texts.long(words))).replace("\n\n", "\n")
        tokenizer.tokenize(text)  # the two share the word cache, so whichever went first would fill it for the other
        return text

    for name, words, pairs in (("article-sized", 300, 20), ("10,000-word", 10_000, 1)):
        times = race(rivals, [(lines(words), lines(words)) for _ in range(pairs)])
        speed = times["rouge-score"] / times["IndSum"]
        report(f"{name} pairs: speed against rouge-score", speed, milliseconds(times), least=10)
