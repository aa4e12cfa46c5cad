import pytest
from django.conf import settings

from summarizer.engine import summarize
from summarizer.engine.methods import METHODS
from summarizer.models import Article, StoredBrief
from summarizer.services.drafts.changing import Change, change_draft
from summarizer.services.drafts.touches import Hand

DAMAGED = "ਿਕਸਾਨ ਿਪੰਡ ਿਵੱਚ ਿਮਲੇ ਅਤੇ ਿਫਰ ਗਏ।"  # farmers met in the village, with each short i before its consonant


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"ratio": 1},
        {"sentences": 2},
        {"words": 40},
        {"characters": 5},
        {"focus": "ਮੋਟਰ", "sentences": 1},  # pump
        {"title": "ਬਿਜਲੀ ਦੀ ਬੱਚਤ", "language": "pa", "strict": True},  # saving electricity
        *({"method": method} for method in METHODS),
    ],
    ids=str,
)
def test_it_gives_what_the_engine_gives(api, text, options):
    answer, expected = api.post("/summarize", text=text, **options), summarize(text, **options)
    assert (answer["text"], answer["ratio"], answer["over_cap"]) == (expected.text, expected.ratio, expected.over_cap)
    assert (answer["method"], answer["language"]) == (expected.method, "pa")
    assert (answer["notices"], answer["ranking"]) == (list(expected.notices), None)
    assert not Article.objects.exists()


def test_offsets_count_code_points_of_the_cleaned_text(api, text):
    answer = api.post("/summarize", text="\ufeff🌾 " + text.replace("\n", "\r\n"), ratio=1)
    assert answer["source"] == f"🌾 {text}"
    assert len(answer["sentences"]) > 9
    assert all(answer["source"][one["start"] : one["end"]] == one["text"] for one in answer["sentences"])


def test_the_ranking_has_every_sentence_with_its_reasons(api, text):
    ranking, expected = api.post("/summarize", text=text, ranking=True)["ranking"], summarize(text).ranking
    assert [(one["sentence"]["text"], one["rank"]) for one in ranking] == [(r.sentence.text, r.rank) for r in expected]
    assert ranking[-1]["reasons"] == [reason._asdict() for reason in expected[-1].reasons] != []
    assert [one["sentence"]["text"] for one in ranking if one["chosen"]] == [s.text for s in summarize(text).sentences]


def test_reasons_come_in_the_callers_language(desk, caller, text):
    answer = caller(settings.ACCESS_KEY, **{"Accept-Language": "pa"}).post("/summarize", text=text, ranking=True)
    assert not any(reason["label"].isascii() for reason in answer["ranking"][-1]["reasons"])


def test_strict_refuses_a_mixed_text(api):
    mixed = "ਕਿਸਾਨਾਂ ਨੇ minimum support price ਦੀ ਮੰਗ ਕੀਤੀ ਅਤੇ ਧਰਨਾ ਦਿੱਤਾ।"  # farmers demanded it, and sat in protest
    assert "English letters" in api.post("/summarize", text=mixed)["notices"][0]
    assert "strict" in api.post("/summarize", 400, text=mixed, strict=True)


def test_a_converted_font_is_reported(api):
    typed = {"text": "ieh ipMf hY[", "font": "AnmolLipi"}  # this is a village
    for answer in (api.post("/summarize", **typed), api.post("/articles", 201, **typed)):
        assert (answer["text"], answer["font"]) == ("ਇਹ ਪਿੰਡ ਹੈ।", "AnmolLipi")
        assert "Converted from the legacy font AnmolLipi" in answer["notices"][0]


def test_damaged_text_is_refused_wherever_it_comes_in(api, article):
    refusals = [
        api.post("/summarize", 400, text=DAMAGED),
        api.post("/articles", 400, text=DAMAGED),
        api.patch(f"/articles/{article.pk}", 400, text=DAMAGED),
        api.post(f"/articles/{article.pk}/references", 400, text=DAMAGED),
        api.post("/scores", 400, candidate=DAMAGED, references=["ਪਿੰਡ"]),
        api.post("/scores", 400, candidate="ਪਿੰਡ", references=[DAMAGED]),
    ]
    assert all("Vowel signs are out of place" in refusal for refusal in refusals)


def test_the_working_extract_has_the_editors_wording(api, article, text):
    assert api.get(f"/articles/{article.pk}/extract")["text"] == summarize(text).text
    change_draft(article, Change(0, text="ਪਾਣੀ ਪਹੁੰਚਿਆ।"), Hand("owner"))  # the water arrived
    answer = api.get(f"/articles/{article.pk}/extract")
    assert (answer["text"], answer["is_edited"], answer["revision"]) == ("ਪਾਣੀ ਪਹੁੰਚਿਆ।", True, article.revision.pk)
    assert not StoredBrief.objects.exists()
