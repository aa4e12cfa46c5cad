"""A bulletin's page without its browser."""

from django.urls import reverse

LINK = "https://news.example/canal_water_?id=7"


class Sheet:
    def __init__(self, client, bulletin):
        self.client, self.bulletin = client, bulletin
        self.context = client.get(bulletin.get_absolute_url()).context

    @property
    def stories(self):
        return [card["story"] for card in self.context["cards"]]

    def arrange(self, step, **values):
        answer = self.client.post(reverse(step, args=[self.bulletin.pk]), values, headers={"HX-Request": "true"})
        self.context = answer.context
        return answer.text

    def reword(self, story, text):
        sent = {"article": story.article_id, "slot": story.slot_id or 0, "version": 0, "text": text}
        return self.client.post(self.bulletin.get_absolute_url(), sent, follow=True)

    def export(self, format="plain"):
        url = reverse("export-bulletin", args=[self.bulletin.pk, format])
        return self.client.post(url, {"digest": self.context["digest"]}, headers={"HX-Request": "true"}, follow=True)
