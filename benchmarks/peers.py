"""sumy, with a plain tokenizer that reads Indic text. As a script, it summarises a file with sumy's LSA."""

import re
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from sumy.parsers.plaintext import PlaintextParser

SUMY_METHODS = {"LexRank": "lex_rank", "TextRank": "text_rank", "Lsa": "lsa"}
warnings.filterwarnings("ignore", module="sumy")


class Tokenizer:
    language = "indic"
    to_words = re.compile(r"[\w\u0900-\u0963\u0966-\u0dff]+").findall
    # A stop after one or two characters marks an initial.
    to_sentences = re.compile(r"(?:(?<=[।?!])|(?<=\S{3}\.))\s+").split


def sumy(method: str) -> Callable[[str], str]:
    summarizer = getattr(import_module(f"sumy.summarizers.{SUMY_METHODS[method]}"), f"{method}Summarizer")()

    def three_sentences(text: str) -> str:
        paragraphs = text.replace("\n", "\n\n")  # sumy would run single lines together
        return " ".join(map(str, summarizer(PlaintextParser(paragraphs, Tokenizer).document, 3)))

    return three_sentences


if __name__ == "__main__":
    print(sumy("Lsa")(Path(sys.argv[1]).read_text("utf-8")))
