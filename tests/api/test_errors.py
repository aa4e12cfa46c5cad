import json

import pytest

from summarizer.api import extracts
from summarizer.api.schema import api as ninja_api
from tests.api.test_access import body_for

SCHEMA = ninja_api.get_openapi_schema()
OPERATIONS = [
    (method.upper(), path.removeprefix("/api"), operation)
    for path, methods in SCHEMA["paths"].items()
    for method, operation in methods.items()
]
TEXT = "The river rose on Monday. Two villages were cleared."
ODD_TEXTS = ["\0", "\ud800", f"{TEXT} \0", f"{TEXT} " * 9 + "\udfff", "%s %(x)s", "9" * 30, "NaN", "0001-01-01", ""]
ODD_VALUES = [*ODD_TEXTS, 2**63, -(2**63) - 1, 10**400, float("nan"), float("inf"), None, True, {}, []]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "body: Field required"),
        (b"text=river", "not JSON"),
        (b'{"text": "\xff"}', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"words": ' + b"9" * 5000 + b"}", "not JSON"),
        (b"[]", "body: Input should be a JSON object"),
        (b'"river"', "body: Input should be a JSON object"),
        (b"{}", "text: Field required"),
        ({"text": 7}, "text: Input should be a valid string"),
        ({"text": TEXT, "sentence": 1}, "sentence: Extra inputs"),
        ({"text": TEXT, "sentences": True}, "sentences: Input should be a valid integer"),
        ({"text": TEXT, "ratio": float("nan")}, "ratio: Input should be a finite number"),
        ({"text": TEXT, "ratio": 30}, "ratio: Input should be less than or equal to 1"),
        ({"text": TEXT, "ratio": 0.5, "words": 9}, "one length only"),
        ({"text": TEXT, "method": "best"}, "'textrank'"),
        ({"text": TEXT, "language": "fr"}, "'pa'"),
        ({"text": " "}, "empty"),
        ({"text": "a" * 1_000_001}, "1,000,000"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_bad_body_is_refused_with_its_cause(api, body, cause):
    assert cause in api.read(api.send("POST", "/summarize", body), 400)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"limit": 101}, "limit: "),
        ({"since": "Monday"}, "since: "),
        ({"until": 0}, "until: "),
        ({"langauge": "pa"}, "no parameter “langauge”"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(api, query, cause):
    assert cause in api.get("/articles", 400, **query)


def test_an_option_in_the_query_is_not_dropped_in_silence(api, article):
    assert "“words”" in api.post(f"/articles/{article.pk}/summaries?words=20", 400)


@pytest.mark.parametrize("path", ["/", "/nothing", "/articles/", "/articles/x", "/articles/0", f"/articles/{10**40}"])
def test_not_found(api, path):
    api.get(path, 404)
    api.read(api.send("POST", f"{path}/nothing"), 404)


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.send("PUT", "/articles")
    assert "GET" in api.read(response, 405)
    assert set(response["Allow"].split(", ")) == {"GET", "POST"}


def test_too_large_a_body(api, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
    assert "1 MB" in api.post("/summarize", 413, text="a" * 1024 * 1024)


def test_a_broken_form(api):
    api.read(api.client.generic("POST", "/api/collections", b"x", "multipart/form-data"), 400)
    assert "file: Field required" in api.post("/collections", 400, name="Monday")


def test_a_fault_is_logged_and_tells_the_caller_nothing(api, monkeypatch, caplog):
    def fail(*_, **__):
        raise RuntimeError("unpublished words")

    monkeypatch.setattr(extracts, "analyze", fail)
    assert "unpublished" not in api.post("/summarize", 500, text=TEXT)
    assert caplog.records[0].exc_info[0] is RuntimeError


def test_no_odd_value_in_any_json_field_is_a_fault(ids, api, settings):
    settings.API_REQUESTS_PER_MINUTE = 10**6
    needed = {"text": TEXT, "candidate": TEXT, "references": [TEXT]}
    for method, path, operation in OPERATIONS:
        if schema := operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema"):
            name = schema.get("allOf", [schema])[0]["$ref"].rpartition("/")[2]
            fields = SCHEMA["components"]["schemas"][name]["properties"]
            valid = {field: value for field, value in needed.items() if field in fields}
            bodies = [valid | {field: value} for field in [*fields, "\ud800\0"] for value in ODD_VALUES]
            if "references" in fields:
                bodies += [valid | {"references": [value]} for value in ODD_VALUES]
            if "spans" in fields:
                bodies += [{"spans": [{"start": 0, "end": value}]} for value in ODD_VALUES]
            for body in bodies:
                assert api.send(method, path.format(**ids), body).status_code < 500, (path, json.dumps(body))


def test_no_odd_value_in_any_path_query_or_form_is_a_fault(ids, api, rows, settings):
    settings.API_REQUESTS_PER_MINUTE = 10**6
    for method, path, operation in OPERATIONS:
        if "{" in path:
            assert api.send(method, path.format(**dict.fromkeys(ids, 2**64)), body_for(method, path)).status_code == 404
        for parameter in operation["parameters"]:
            for value in ["%00", "a%00b", "%ED%A0%80", "%FF", 2**63, -1, "NaN", "0001-01-01", "9999-12-31", ""]:
                address = f"{path.format(**ids)}?{parameter['name']}={value}"
                assert api.send(method, address).status_code < 500, address
    assert api.upload(rows, "a\x01b.jsonl", name="Mon\0day")["collection"] != ids["collection_id"]
    assert api.get("/collections")["items"][0]["name"] == "Monday"
    api.upload(rows, status=400, columns="reference\0=1")
