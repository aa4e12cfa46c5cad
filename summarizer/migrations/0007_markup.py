from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("summarizer", "0006_drop_texts")]

    operations = [
        migrations.AddField("revision", "roles", models.JSONField(default=list, editable=False)),
        migrations.AddField("revision", "origin", models.JSONField(default=dict, editable=False)),
    ]
