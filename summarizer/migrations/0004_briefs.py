import django.utils.timezone
from django.db import migrations, models

import summarizer.models.briefs

OCCASIONS = [
    ("saved", "Saved"),
    ("copied", "Copied"),
    ("exported", "Exported"),
    ("printed", "Printed"),
    ("approved", "Approved"),
    ("replaced", "Replaced"),
    ("batch", "Made in a batch"),
]


class Migration(migrations.Migration):
    """Three migrations, since PostgreSQL cannot alter a table in the transaction that has changed its rows."""

    dependencies = [("summarizer", "0003_upkeep")]

    operations = [
        migrations.RenameModel("GeneratedSummary", "StoredBrief"),
        migrations.AlterModelOptions("storedbrief", {"verbose_name": "summary", "verbose_name_plural": "summaries"}),
        migrations.AlterField(
            "storedbrief", "article", models.ForeignKey("summarizer.article", models.CASCADE, related_name="briefs")
        ),
        migrations.AlterField("storedbrief", "occasion", models.CharField(choices=OCCASIONS, max_length=12)),
        migrations.AddField("storedbrief", "brief", summarizer.models.briefs.BriefField(editable=False, null=True)),
        migrations.AddField("storedbrief", "format", models.CharField(blank=True, max_length=12)),
        migrations.AddField(
            "article",
            "approval",
            models.ForeignKey("summarizer.storedbrief", models.SET_NULL, editable=False, null=True, related_name="+"),
        ),
        migrations.RenameField("draft", "earlier_marks", "steps"),
        migrations.RenameField("draft", "text_source", "edited_from"),
        migrations.RenameField("draft", "text_version", "version"),
        migrations.AlterField("draft", "marks", models.JSONField(default=list)),
        migrations.AddField("draft", "edited", summarizer.models.briefs.BriefField(null=True)),
        migrations.AddField("draft", "stories", models.CharField(blank=True, max_length=8)),
        migrations.AddField("draft", "touches", models.JSONField(default=dict)),
        migrations.CreateModel(
            "Submission",
            [
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("led_to", models.TextField(blank=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
    ]
