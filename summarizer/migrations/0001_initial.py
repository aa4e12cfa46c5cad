import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import summarizer.models.batches
import summarizer.models.search


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Article",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("label", models.CharField(max_length=200)),
                ("language", models.CharField(editable=False, max_length=8)),
                (
                    "kind",
                    models.CharField(choices=[("news", "News"), ("story", "Story")], default="news", max_length=8),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("draft", "Draft"), ("approved", "Approved")], default="draft", max_length=8
                    ),
                ),
                ("keywords", models.TextField(blank=True)),
                ("binned", models.DateTimeField(editable=False, null=True)),
                ("source_id", models.CharField(blank=True, max_length=200)),
                ("reference_sentences", models.PositiveIntegerField(editable=False, null=True)),
                ("fingerprint", models.CharField(blank=True, editable=False, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Collection",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("name", models.CharField(max_length=200)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="SearchEntry",
            fields=[
                (
                    "article",
                    models.OneToOneField(
                        db_column="rowid",
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="summarizer.article",
                    ),
                ),
                ("terms", summarizer.models.search.TermsField()),
            ],
            options={
                "db_table": "summarizer_search",
                "managed": False,
            },
        ),
        migrations.AddField(
            model_name="article",
            name="collection",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="articles",
                to="summarizer.collection",
            ),
        ),
        migrations.CreateModel(
            name="Desk",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, unique=True)),
                ("index_version", models.PositiveIntegerField(default=0)),
                ("members", models.ManyToManyField(blank=True, related_name="desks", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="collection",
            name="desk",
            field=models.ForeignKey(
                editable=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.desk"
            ),
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("leased_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("error", summarizer.models.batches.ExactJSONField(null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("import", "Import"),
                            ("summarize", "Summaries"),
                            ("evaluate", "Evaluation"),
                            ("train", "Profile"),
                        ],
                        max_length=12,
                    ),
                ),
                ("options", models.JSONField(default=dict)),
                ("editor", models.CharField(blank=True, max_length=150)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("done", "Done"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="running",
                        max_length=12,
                    ),
                ),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("steps_begun", models.PositiveIntegerField(default=0)),
                ("last_active", models.DateTimeField(default=django.utils.timezone.now)),
                ("result", summarizer.models.batches.ExactJSONField(null=True)),
                (
                    "collection",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="batches", to="summarizer.collection"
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
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.AddField(
            model_name="article",
            name="desk",
            field=models.ForeignKey(
                editable=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.desk"
            ),
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("last_used", models.DateTimeField(null=True)),
                ("requests_that_minute", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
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
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("added", "Added the article"),
                            ("revised", "Edited the article"),
                            ("tuned", "Changed the length or method"),
                            ("marked", "Kept, dropped, split or joined sentences"),
                            ("wrote", "Edited the extract"),
                            ("approved", "Approved the extract"),
                            ("reference_added", "Added a reference"),
                            ("reference_edited", "Edited a reference"),
                            ("reference_deleted", "Deleted a reference"),
                            ("tasks_edited", "Changed the keywords or questions"),
                            ("binned", "Moved the article to the bin"),
                            ("restored", "Restored the article"),
                        ],
                        max_length=20,
                    ),
                ),
                ("editor", models.CharField(blank=True, max_length=150)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="summarizer.article"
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
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Profile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("model", models.BinaryField()),
                ("analyser_version", models.PositiveIntegerField()),
                ("results", models.JSONField()),
                ("in_use", models.BooleanField(default=False)),
                (
                    "collection",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="summarizer.collection",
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
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("method", models.CharField(max_length=40)),
                ("unit", models.CharField(default="ratio", max_length=12)),
                ("amount", models.FloatField(default=0.3)),
                ("focus", models.CharField(blank=True, max_length=200)),
                ("marks", models.JSONField(default=dict)),
                ("earlier_marks", models.JSONField(default=list)),
                ("is_edited", models.BooleanField(default=False)),
                ("text", models.TextField(blank=True)),
                ("text_source", models.TextField(blank=True)),
                ("text_version", models.PositiveIntegerField(default=0)),
                (
                    "article",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="draft", to="summarizer.article"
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
                    "profile",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="summarizer.profile",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.CharField(max_length=500)),
                ("passage", models.TextField()),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="summarizer.article"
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
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.TextField()),
                ("title", models.TextField(blank=True)),
                ("language", models.CharField(max_length=8)),
                ("original", models.TextField(blank=True)),
                ("font", models.CharField(blank=True, max_length=40)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="summarizer.article"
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
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ReferenceSummary",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("author", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField()),
                ("spans", models.JSONField(default=list, editable=False)),
                (
                    "article",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="references",
                        to="summarizer.article",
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
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="summarizer.revision",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "reference summaries",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="GeneratedSummary",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.TextField()),
                ("spans", models.JSONField()),
                ("is_edited", models.BooleanField(default=False)),
                ("method", models.CharField(max_length=40)),
                ("profile_name", models.CharField(blank=True, max_length=200)),
                ("unit", models.CharField(max_length=12)),
                ("amount", models.FloatField()),
                ("analyser_version", models.PositiveIntegerField()),
                (
                    "occasion",
                    models.CharField(
                        choices=[
                            ("saved", "Saved"),
                            ("copied", "Copied"),
                            ("exported", "Exported"),
                            ("approved", "Approved"),
                            ("replaced", "Replaced"),
                            ("batch", "Made in a batch"),
                        ],
                        max_length=12,
                    ),
                ),
                ("editor", models.CharField(blank=True, max_length=150)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="summaries", to="summarizer.article"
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
            ],
            options={
                "verbose_name_plural": "generated summaries",
            },
        ),
        migrations.CreateModel(
            name="BatchRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("leased_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("error", summarizer.models.batches.ExactJSONField(null=True)),
                ("number", models.PositiveIntegerField()),
                ("is_finished", models.BooleanField(default=False)),
                ("result", summarizer.models.batches.ExactJSONField(null=True)),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rows", to="summarizer.batch"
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
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="summarizer.revision",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("name", models.CharField(max_length=255)),
                (
                    "desk",
                    models.ForeignKey(
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="summarizer.desk",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="UploadPart",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("data", models.BinaryField()),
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
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parts", to="summarizer.upload"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="collection",
            constraint=models.UniqueConstraint(fields=("desk", "name"), name="one_collection_of_a_name"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["fingerprint"], name="summarizer__fingerp_ddf09a_idx"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["desk", "language", "-id"], name="summarizer__desk_id_55d0b6_idx"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["desk", "status", "-id"], name="summarizer__desk_id_1a8a2f_idx"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["desk", "language", "status", "-id"], name="articles_by_both_filters"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["desk", "collection", "-id"], name="articles_of_a_collection"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["desk", "created"], name="summarizer__desk_id_d3d045_idx"),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(
                condition=models.Q(("binned__isnull", False)), fields=["desk", "-id"], name="articles_in_the_bin"
            ),
        ),
        migrations.AddConstraint(
            model_name="article",
            constraint=models.UniqueConstraint(
                condition=models.Q(("fingerprint", ""), _negated=True),
                fields=("collection", "fingerprint"),
                name="no_copies_in_a_collection",
            ),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.UniqueConstraint(fields=("desk", "name"), name="one_profile_of_a_name"),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.UniqueConstraint(
                condition=models.Q(("in_use", True)), fields=("desk",), name="one_profile_in_use"
            ),
        ),
        migrations.AddIndex(
            model_name="batchrow",
            index=models.Index(
                condition=models.Q(("is_finished", False)), fields=["batch", "number"], name="rows_to_do"
            ),
        ),
        migrations.AddConstraint(
            model_name="batchrow",
            constraint=models.UniqueConstraint(fields=("batch", "number"), name="one_row_of_a_number"),
        ),
    ]
