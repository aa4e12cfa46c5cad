import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("summarizer", "0007_markup"),
    ]

    operations = [
        migrations.CreateModel(
            name="Story",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("position", models.PositiveIntegerField()),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddField(
            model_name="draft",
            name="approval",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="summarizer.storedbrief"
            ),
        ),
        migrations.AddField(
            model_name="storedbrief",
            name="slot_name",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="draft",
            name="article",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="drafts", to="summarizer.article"
            ),
        ),
        migrations.CreateModel(
            name="Bulletin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("title", models.CharField(max_length=200)),
                ("date", models.DateField()),
                ("last_editor", models.CharField(blank=True, max_length=150)),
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
            name="Edition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("title", models.CharField(max_length=200)),
                ("date", models.DateField()),
                ("briefs", models.JSONField()),
                (
                    "occasion",
                    models.CharField(
                        choices=[
                            ("saved", "Saved"),
                            ("copied", "Copied"),
                            ("exported", "Exported"),
                            ("printed", "Printed"),
                            ("approved", "Approved"),
                            ("replaced", "Replaced"),
                            ("batch", "Made in a batch"),
                        ],
                        max_length=12,
                    ),
                ),
                ("format", models.CharField(blank=True, max_length=12)),
                ("editor", models.CharField(blank=True, max_length=150)),
                (
                    "bulletin",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="editions", to="summarizer.bulletin"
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
            name="Slot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("name", models.CharField(max_length=40)),
                ("unit", models.CharField(max_length=12)),
                ("amount", models.PositiveIntegerField()),
                ("headline_limit", models.PositiveIntegerField(null=True)),
                ("link_room", models.PositiveIntegerField(default=0)),
                ("keeps_datelines", models.BooleanField(default=False)),
                ("format", models.CharField(default="plain", max_length=12)),
                ("is_retired", models.BooleanField(default=False)),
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
            name="LastSlot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("editor", models.CharField(blank=True, max_length=150)),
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
                    "slot",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.slot"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="bulletin",
            name="slot",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="summarizer.slot"
            ),
        ),
        migrations.AddField(
            model_name="article",
            name="slot",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="summarizer.slot",
            ),
        ),
        migrations.AddField(
            model_name="draft",
            name="slot",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.slot"
            ),
        ),
        migrations.AddConstraint(
            model_name="draft",
            constraint=models.UniqueConstraint(fields=("article", "slot"), name="one_draft_for_a_slot"),
        ),
        migrations.AddConstraint(
            model_name="draft",
            constraint=models.UniqueConstraint(
                condition=models.Q(("slot", None)), fields=("article",), name="one_draft_for_no_slot"
            ),
        ),
        migrations.AddField(
            model_name="story",
            name="article",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.article"
            ),
        ),
        migrations.AddField(
            model_name="story",
            name="bulletin",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="stories", to="summarizer.bulletin"
            ),
        ),
        migrations.AddField(
            model_name="story",
            name="desk",
            field=models.ForeignKey(
                editable=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="summarizer.desk"
            ),
        ),
        migrations.AddField(
            model_name="story",
            name="slot",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="summarizer.slot"
            ),
        ),
        migrations.AddConstraint(
            model_name="lastslot",
            constraint=models.UniqueConstraint(fields=("desk", "editor"), name="one_last_slot"),
        ),
        migrations.AddConstraint(
            model_name="story",
            constraint=models.UniqueConstraint(fields=("bulletin", "article"), name="once_in_a_bulletin"),
        ),
    ]
