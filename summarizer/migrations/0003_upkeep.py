from typing import Any

import django.utils.timezone
from django.db import migrations, models

_AXES_TABLES = ("accessattemptexpiration", "accessattempt", "accessfailurelog", "accesslog")


def erase_earlier_deletions(apps: Any, schema_editor: Any) -> None:
    """Earlier releases left deleted text in the database's files. A new database has no desk yet."""
    database = schema_editor.connection.alias
    if apps.get_model("summarizer", "Desk").objects.using(database).exists():
        apps.get_model("summarizer", "PendingErasure").objects.using(database).create()


class Migration(migrations.Migration):
    dependencies = [
        ("summarizer", "0002_search_index"),
    ]

    operations = [
        migrations.CreateModel(
            name="PendingErasure",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
        ),
        migrations.CreateModel(
            name="WrongPassword",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("account", models.CharField(db_index=True, max_length=64)),
                ("pool", models.CharField(blank=True, max_length=16)),
                ("browser", models.CharField(max_length=64)),
                ("address", models.CharField(blank=True, max_length=64)),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        # django-axes counted wrong passwords before. Its tables hold names and addresses.
        migrations.RunSQL([f"DROP TABLE IF EXISTS axes_{name}" for name in _AXES_TABLES], migrations.RunSQL.noop),
        migrations.RunPython(erase_earlier_deletions, migrations.RunPython.noop),
    ]
