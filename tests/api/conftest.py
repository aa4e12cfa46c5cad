import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from summarizer.engine.analysis import ANALYSER_VERSION
from summarizer.models import Profile
from summarizer.services.operating.accounts import issue_token


class Caller:
    """A program that calls the API. Each call states the status that it expects."""

    def __init__(self, token=None, **headers):
        self.headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})
        self.client = Client(enforce_csrf_checks=True, headers=self.headers)

    def send(self, method, path, body=None):
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        return self.client.generic(method, f"/api{path}", data, "application/json")

    def get(self, path, status=200, /, **query):
        return self.read(self.client.get(f"/api{path}", query), status)

    def post(self, path, status=200, /, **body):
        return self.read(self.send("POST", path, body or None), status)

    def patch(self, path, status=200, /, **body):
        return self.read(self.send("PATCH", path, body), status)

    def upload(self, content, filename="monday.jsonl", status=202, **fields):
        text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
        file = SimpleUploadedFile(filename, text.encode())
        return self.read(self.client.post("/api/collections", {"file": file, **fields}), status)

    @staticmethod
    def read(response, status):
        """The JSON, or an error's message once its shape is checked."""
        assert response.status_code == status, response.content.decode()
        if status < 400:
            return response.json()
        message = response.json()["error"]["message"]
        assert response.json() == {"error": {"status": status, "message": message}}
        return message


@pytest.fixture
def caller():
    return Caller


@pytest.fixture
def api(owner):
    return Caller(issue_token(owner.desk, owner.user, "CMS"))


@pytest.fixture
def text(sample):
    return sample("pa-news")


@pytest.fixture
def rows(sample):
    texts = map(sample, ["pa-news", "mr-news", "hi-news"])
    return [{"text": text, "summary": text.splitlines()[2]} for text in texts]


@pytest.fixture
def ids(api, desk, rows, work):
    """One of everything on the owner's desk, by the name of its parameter in a path."""
    collection = api.upload([*rows, {"text": "?!"}])["collection"]
    work()
    batch = api.post(f"/collections/{collection}/evaluate", 202)["id"]
    work()
    article = api.get(f"/articles/{api.get('/articles')['items'][-1]['id']}")
    results = {"examples": 10, "profile_score": 0.5, "default_score": 0.4}
    Profile.objects.create(desk=desk, name="Old", model=b"", analyser_version=ANALYSER_VERSION + 1, results=results)
    return {
        "collection_id": collection,
        "batch_id": batch,
        "bulletin_id": api.post("/bulletins", 201, add=[article["id"]])["id"],
        "trial_id": api.post(f"/collections/{collection}/trials", 201, sentences=2)["id"],
        "article_id": article["id"],
        "later_id": api.get("/articles")["items"][0]["id"],
        "revision_id": article["revision"],
        "summary_id": api.post(f"/articles/{article['id']}/summaries", 201)["id"],
        "reference_id": api.get(f"/articles/{article['id']}/references")["items"][0]["id"],
    }
