from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import summarizer.models.briefs


def mark_imported(apps: Any, editor: Any) -> None:
    """Only a reference that was added in the app left a line in its article's history."""
    alias = editor.connection.alias
    added = apps.get_model("summarizer", "Event").objects.using(alias).filter(action="reference_added")
    references = apps.get_model("summarizer", "ReferenceSummary").objects.using(alias)
    imported = references.exclude(article__source_id="").exclude(article__in=added.values("article"))
    imported.update(imported_by=0, file_author=models.F("author"))


class Migration(migrations.Migration):
    dependencies = [
        ("summarizer", "0009_first_slots"),
    ]

    operations = [
        migrations.AddField(
            model_name="referencesummary",
            name="file_author",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="referencesummary",
            name="file_digest",
            field=models.CharField(blank=True, editable=False, max_length=12),
        ),
        migrations.AddField(
            model_name="referencesummary",
            name="imported_by",
            field=models.IntegerField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="referencesummary",
            name="stated_kind",
            field=models.CharField(blank=True, editable=False, max_length=12),
        ),
        migrations.CreateModel(
            name="Trial",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("first_method", models.CharField(max_length=40)),
                ("first_profile_name", models.CharField(blank=True, max_length=200)),
                ("second_method", models.CharField(max_length=40)),
                ("second_profile_name", models.CharField(blank=True, max_length=200)),
                ("unit", models.CharField(max_length=12)),
                ("amount", models.FloatField()),
                ("editor", models.CharField(blank=True, max_length=150)),
                (
                    "collection",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="trials", to="summarizer.collection"
                    ),
                ),
                (
                    "desk",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="summarizer.desk",
                    ),
                ),
                (
                    "first_profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="summarizer.profile",
                    ),
                ),
                (
                    "second_profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="summarizer.profile",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Judgement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("editor", models.CharField(blank=True, max_length=150)),
                ("first", summarizer.models.briefs.BriefField()),
                ("second", summarizer.models.briefs.BriefField()),
                ("is_swapped", models.BooleanField()),
                ("is_same", models.BooleanField()),
                ("answered", models.DateTimeField(null=True)),
                (
                    "preferred",
                    models.CharField(
                        blank=True,
                        choices=[("first", "The first"), ("second", "The second"), ("neither", "No preference")],
                        max_length=8,
                    ),
                ),
                ("first_passes", models.BooleanField(default=False)),
                ("second_passes", models.BooleanField(default=False)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.article"
                    ),
                ),
                (
                    "desk",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="summarizer.desk",
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.revision"
                    ),
                ),
                (
                    "trial",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="judgements", to="summarizer.trial"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("trial", "article", "editor"), name="one_judgement_an_editor")
                ],
            },
        ),
        migrations.RunPython(mark_imported, migrations.RunPython.noop),
    ]
