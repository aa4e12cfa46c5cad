"""An article's page without its browser: it remembers what it was last shown, and sends what the scripts would."""

import json
import re

from django.urls import reverse

from summarizer.services.drafts.workspace import open_workspace


def span(sentence):
    return f"{sentence.start}-{sentence.end}"


def stamp(response):
    return dict(re.findall(r'name="(once|desk)" value="([^"]*)"', response.text))


def approved(client, article):
    """The address of the brief that a freshly opened page approves."""
    tab = Tab(client, article)
    tab.approve()
    return tab.stored.approved.get_absolute_url()


class Tab:
    def __init__(self, client, article, **query):
        self.client, self.article, self.query = client, article, query
        self.reload()

    def reload(self):
        page = self.client.get(self.article.get_absolute_url(), self.query)
        self.once = stamp(page)["once"]
        self._read(page)

    def change(self, **values):
        known = {name: self.state[name] for name in ("version", "revision", "cuts")}
        answer = self.post("change", **known | values)
        if answer.status_code == 200:
            self._read(answer)
        return answer

    def mark(self, kind, number):
        return self.change(mark=kind, spans=span(self.sentences[number]))

    def mark_at(self, kind, offset):
        return self.change(mark=kind, spans=f"{offset}-{offset + 1}")

    def undo(self):
        return self.change(undo=self.state["undo"] or "")

    def publish(self, name, *route):
        return self.post(name, *route, version=self.state["version"], digest=self.state["digest"], shown=self.text)

    def copy(self, format="plain"):
        return self.publish("export", format)

    def approve(self):
        answer = self.publish("approve")
        if answer.status_code == 204:
            self.change()
        return answer

    def post(self, name, *route, **values):
        url = reverse(name, args=[self.article.pk, *route])
        return self.client.post(
            url, {"once": self.once, "slot": self.state["slot"], **values}, headers={"HX-Request": "true"}, follow=True
        )

    @property
    def stored(self):
        return open_workspace(self.article, self.state["slot"])

    def _read(self, response):
        self.state = json.loads(re.search(r'<script id="draft"[^>]*>(.*?)</script>', response.text)[1])
        workspace = response.context["workspace"]
        self.text, self.sentences = workspace.brief.text, workspace.document.sentences
