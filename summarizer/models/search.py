"""The full-text index: FTS5 on SQLite, a GIN-indexed tsvector on PostgreSQL.

Neither database can cut Indic words, so they are given finished terms, parted by spaces.
"""

from collections.abc import Mapping
from typing import Any

from django.db import connection, models
from django.db.backends.base.base import BaseDatabaseWrapper

from summarizer.models.articles import Article

_AS_VECTOR = "array_to_tsvector(string_to_array(%s, ' '))"
# The ORM's upsert is ON CONFLICT, which a virtual table does not take.
_STORE = {
    "sqlite": "INSERT OR REPLACE INTO summarizer_search (rowid, terms) VALUES (%s, %s)",
    "postgresql": f"INSERT INTO summarizer_search (rowid, terms) VALUES (%s, {_AS_VECTOR}) "
    "ON CONFLICT (rowid) DO UPDATE SET terms = EXCLUDED.terms",
}


class TermsField(models.TextField):  # type: ignore[type-arg]
    def get_placeholder(self, value: str, compiler: Any, connection: Any) -> str:
        return _AS_VECTOR if connection.vendor == "postgresql" else "%s"

    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        is_vector = compiler.connection.vendor == "postgresql"
        return f"array_to_string(tsvector_to_array({sql}), ' ')" if is_vector else sql, params


@TermsField.register_lookup
class Matches(models.Lookup):  # type: ignore[type-arg]
    """`terms__matches=[[a, b], [c]]` is (a or b) and c. Terms hold no ASCII punctuation, so they need no escaping."""

    lookup_name = "matches"
    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        # FTS5 is asked through a hidden column that has the table's name.
        table = compiler.quote_name_unless_alias(self.lhs.alias)
        return f"{table}.{self.lhs.target.model._meta.db_table} MATCH %s", [self._query('"', " OR ", " AND ")]

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return f"{self.process_lhs(compiler, connection)[0]} @@ %s::tsquery", [self._query("'", " | ", " & ")]

    def _query(self, quote: str, either: str, both: str) -> str:
        return both.join(f"({either.join(f'{quote}{term}{quote}' for term in terms)})" for terms in self.rhs)


class SearchEntry(models.Model):
    article = models.OneToOneField(Article, models.CASCADE, primary_key=True, db_column="rowid", related_name="+")
    terms = TermsField()

    class Meta:
        managed = False  # its migration creates the table in each database's own way
        db_table = "summarizer_search"

    def __str__(self) -> str:
        return f"Terms of article {self.pk}"

    @staticmethod
    def store(terms_by_article: Mapping[int, str]) -> None:
        with connection.cursor() as cursor:
            cursor.executemany(_STORE[connection.vendor], list(terms_by_article.items()))

    @staticmethod
    def drop_deleted_terms(database: BaseDatabaseWrapper) -> None:
        """FTS5 only marks them as deleted, until its segments are merged."""
        if database.vendor == "sqlite" and "summarizer_search" in database.introspection.table_names():
            with database.cursor() as cursor:
                cursor.execute("INSERT INTO summarizer_search (summarizer_search) VALUES ('optimize')")
