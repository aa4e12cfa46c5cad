from django.db import migrations, models

import summarizer.models.briefs

DRAFT, APPROVED = models.Q(approval__isnull=True), models.Q(approval__isnull=False)
INDEXES = [
    models.Index(fields=["desk", "-id"], condition=DRAFT, name="drafts"),
    models.Index(fields=["desk", "-id"], condition=APPROVED, name="approved"),
    models.Index(fields=["desk", "language", "-id"], condition=DRAFT, name="drafts_by_language"),
    models.Index(fields=["desk", "language", "-id"], condition=APPROVED, name="approved_by_language"),
]


class Migration(migrations.Migration):
    dependencies = [("summarizer", "0005_texts_to_briefs")]

    operations = [
        migrations.AlterField("storedbrief", "brief", summarizer.models.briefs.BriefField(editable=False)),
        migrations.RemoveField("storedbrief", "text"),
        migrations.RemoveField("storedbrief", "spans"),
        migrations.RemoveField("draft", "is_edited"),
        migrations.RemoveField("draft", "text"),
        migrations.RemoveIndex("article", "summarizer__desk_id_1a8a2f_idx"),
        migrations.RemoveIndex("article", "articles_by_both_filters"),
        migrations.RemoveField("article", "status"),
        *(migrations.AddIndex("article", index) for index in INDEXES),
    ]
