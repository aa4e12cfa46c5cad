from typing import Any

from django.db import migrations

_CREATE = {
    "sqlite": ["CREATE VIRTUAL TABLE summarizer_search USING fts5(terms, tokenize='ascii', detail=none)"],
    "postgresql": [
        "CREATE TABLE summarizer_search (rowid bigint PRIMARY KEY, terms tsvector NOT NULL)",
        "CREATE INDEX summarizer_search_terms ON summarizer_search USING gin (terms)",
    ],
}


def create_index(apps: Any, schema_editor: Any) -> None:
    for statement in _CREATE[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop_index(apps: Any, schema_editor: Any) -> None:
    schema_editor.execute("DROP TABLE summarizer_search")


class Migration(migrations.Migration):
    dependencies = [("summarizer", "0001_initial")]
    operations = [migrations.RunPython(create_index, drop_index)]
