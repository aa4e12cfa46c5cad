from typing import Any

from django.db import migrations, models

from summarizer.models.slots import SHIPPED


def fill(apps: Any, schema_editor: Any) -> None:
    articles, desks, drafts, slots = (
        apps.get_model("summarizer", name).objects.using(schema_editor.connection.alias)
        for name in ("Article", "Desk", "Draft", "Slot")
    )
    slots.bulk_create(slots.model(desk_id=desk.pk, **values) for desk in desks.all() for values in SHIPPED)
    drafts.update(approval=models.Subquery(articles.filter(pk=models.OuterRef("article")).values("approval")))


class Migration(migrations.Migration):
    dependencies = [("summarizer", "0008_slots")]
    operations = [migrations.RunPython(fill)]
