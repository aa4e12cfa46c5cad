"""Full-text search by stem, so that ਕਿਸਾਨ (farmer) finds ਕਿਸਾਨਾਂ (farmers) in any spelling."""

import re
from collections.abc import Iterable
from itertools import accumulate

from django.db import transaction

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.engine.languages import all_languages, get_language
from summarizer.engine.words.tokens import find_words
from summarizer.models import Article, Desk, Revision, SearchEntry
from summarizer.services.articles.revisions import current_revisions

_COMPOUND = re.compile("[-‐‑_]")
_ASCII_PUNCTUATION = re.compile(r"[\x00-/:-@\[-`{-\x7f]")
_LONGEST_TERM = 60
_MOST_BYTES = 1_000_000  # PostgreSQL's limit on a tsvector is 1 MiB; real text of the longest length needs half


def index_terms(revision: Revision) -> str:
    language = get_language(revision.language)
    stems = dict.fromkeys(language.word(word).stem for word in _words(f"{revision.title} {revision.text}"))
    terms = [term_of(language.code, stem) for stem in stems]
    sizes = accumulate(len(term.encode()) + 4 for term in terms)
    return " ".join(term for term, size in zip(terms, sizes, strict=True) if size < _MOST_BYTES)


def query_terms(query: str, only_language: str = "") -> list[list[str]]:
    """For each word of the query, its term in each language."""
    languages = [language for code, language in all_languages().items() if only_language in ("", code)]
    words = _words(query) if languages else ()
    return [[term_of(language.code, language.word(word).stem) for language in languages] for word in words]


def rebuild_outdated_indexes() -> None:
    for desk in Desk.objects.exclude(index_version=ANALYSER_VERSION):
        for revisions in current_revisions(Article.objects.of(desk)):
            terms = {revision.article_id: index_terms(revision) for revision in revisions}
            with transaction.atomic():
                SearchEntry.store(terms)
        Desk.objects.filter(pk=desk.pk).update(index_version=ANALYSER_VERSION)


def _words(text: str) -> Iterable[str]:
    return dict.fromkeys(find_words(_COMPOUND.sub(" ", text)))


def term_of(language_code: str, stem: str) -> str:
    # The code keeps one language's stems from answering for another's in the same script.
    return language_code + (stem if stem.isalpha() else _ASCII_PUNCTUATION.sub("·", stem))[:_LONGEST_TERM]
