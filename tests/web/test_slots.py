"""A desk's formats, and an article's brief for each."""

import lxml.html
import pytest
from django.urls import reverse

from summarizer.models import Article, Desk, Slot, StoredBrief
from tests.web.tabs import Tab


@pytest.fixture
def slots(desk):
    return {slot.name: slot for slot in Slot.objects.of(desk)}


@pytest.fixture
def in_slot(client, article, slots):
    return lambda name: Tab(client, article, slot=slots[name].pk)


def choose(client, article, slot):
    client.post(reverse("choose-slot", args=[article.pk]), {"slot": slot.pk if slot else 0})


def test_every_desk_starts_with_three(db):
    names = Slot.objects.of(Desk.objects.create(name="Sport")).values_list("name", flat=True)
    assert list(names) == ["App card", "Post", "WhatsApp item"]


def test_an_app_card_has_its_headline_on_top_of_sixty_words(in_slot):
    card = in_slot("App card")
    headline, _, body = card.text.partition("\n")
    assert headline == card.sentences[0].text
    assert 20 < len(body.split()) <= 60
    assert card.state["length"] == "60 words"
    assert (card.state["fit"]["used"], card.state["fit"]["headline"]) == (len(body.split()), len(headline))


def test_a_post_leaves_room_for_its_link(in_slot):
    assert 0 < len(in_slot("Post").text) <= 280 - 24


def test_a_slot_says_whether_the_dateline_is_kept(in_slot):
    card, item = in_slot("App card"), in_slot("WhatsApp item")
    for tab in (card, item):
        tab.mark("keep", 2)
    assert ["ਸੰਗਰੂਰ, 14 ਮਾਰਚ:" in tab.text for tab in (card, item)] == [False, True]
    assert "\nਪੰਜਾਬ ਸਰਕਾਰ" in card.text


def test_too_long_a_text_or_headline_is_a_finding(in_slot):
    answer = in_slot("App card").change(text="ਲੰਮੀ ਸੁਰਖ਼ੀ " * 9 + "\n" + "ਸ਼ਬਦ " * 72 + "ਹੈ।")
    assert "It is too long: 73/60." in answer.text
    assert "The headline is too long" in answer.text


def test_each_slot_keeps_its_own_pins_text_and_approval(in_slot):
    card, post = in_slot("App card"), in_slot("Post")
    card.mark("keep", -1)
    card.approve()
    assert post.change(text="ਛੋਟੀ ਖ਼ਬਰ।").status_code == 200
    assert (in_slot("App card").text, in_slot("Post").text) == (StoredBrief.objects.get().text, "ਛੋਟੀ ਖ਼ਬਰ।")
    assert (bool(card.stored.approved), bool(post.stored.approved)) == (True, False)
    assert (Article.objects.get().slot.name, Article.objects.get().status) == ("App card", "approved")


def test_a_join_carries_over_to_a_new_slot_and_a_pin_does_not(tab, in_slot):
    tab.mark_at("join", tab.sentences[3].start)
    tab.mark("keep", -1)
    post = in_slot("Post")
    assert (len(post.sentences), post.state["pins"]) == (len(tab.sentences), {})


def test_a_new_article_opens_in_its_editors_last_slot(owner, teammate, article, slots, sample):
    choose(owner, article, slots["Post"])
    pages = [by.post("/", {"text": sample("mr-news")}, follow=True) for by in (owner, teammate)]
    assert [page.context["state"]["length"] for page in pages] == ["280 characters", "30%"]
    assert Tab(teammate, article).state["slot"] == slots["Post"].pk


def test_the_slider_leaves_the_slot_until_it_is_fitted_again(in_slot):
    card = in_slot("App card")
    fitted = card.text
    assert "It is too long" in card.change(percent=90).text
    card.change(fits_slot="true")
    assert card.text == fitted


def test_a_changed_slot_refits_drafts_and_leaves_approved_briefs(client, add, sample, in_slot, slots):
    card, slot = in_slot("App card"), slots["App card"]
    card.approve()
    values = {"name": "Card", "amount": 25, "unit": "words", "format": "plain"}
    assert client.post(reverse("slot", args=[slot.pk]), values).status_code == 302
    assert card.stored.brief.text == card.text
    assert len(Tab(client, add(sample("mr-news")), slot=slot.pk).text.split()) <= 25


@pytest.mark.parametrize("wrong", [{"name": "Post"}, {"link_room": 10}, {"unit": "characters", "link_room": 40}])
def test_a_slot_that_cannot_work_is_refused(client, desk, wrong):
    values = {"name": "Ticker", "amount": 40, "unit": "words", "format": "plain"}
    assert client.post(reverse("slots"), values | wrong).status_code == 400
    assert client.post(reverse("slots"), values).status_code == 302


def test_another_desks_slot_is_refused(client, article):
    theirs = Slot.objects.of(Desk.objects.create(name="Sport")).first()
    assert client.get(article.get_absolute_url(), {"slot": theirs.pk}).status_code == 400


def test_editing_the_article_moves_every_slots_pins(client, article, in_slot):
    card, post = in_slot("App card"), in_slot("Post")
    card.mark("keep", -1)
    post.approve()
    client.post(reverse("revise", args=[article.pk]), {"text": article.revision.text.replace("।", "। ਨਵਾਂ ਵਾਕ ਹੈ।", 1)})
    assert card.sentences[-1].text in in_slot("App card").text
    assert not post.stored.approved


def test_a_look_at_another_slot_does_not_hide_an_edited_text(client, tab, article):
    tab.change(text="ਮੇਰੀ ਲਿਖਤ।")  # my text
    client.post(reverse("choose-slot", args=[article.pk]), {"slot": Slot.objects.get(name="Post").pk})
    assert "ਮੇਰੀ ਲਿਖਤ।" in client.get(reverse("row", args=[article.pk])).text


def follow(client, page, label):
    return client.get(lxml.html.fromstring(page.text).xpath("//main//a[contains(., $label)]/@href", label=label)[0])


@pytest.fixture(params=["Post", None])
def beside_an_approval(request, client, article, in_slot, slots):
    """The page of a draft, in an article that opens at another slot's approved brief."""
    in_slot("App card").approve()
    slot = slots[request.param].pk if request.param else 0
    Tab(client, article, slot=slot).change(text="ਮੇਰੀ ਲਿਖਤ।")
    return client.get(article.get_absolute_url(), {"slot": slot})


@pytest.mark.parametrize(
    "way",
    [["History"], ["History", "Approved"], ["Edit article"], ["Compare", "History"], ["Compare", "Add a reference"]],
)
def test_the_articles_other_pages_lead_back_to_the_editors_slot(client, beside_an_approval, way):
    page = beside_an_approval
    for label in [*way, "Extract"]:
        page = follow(client, page, label)
    assert page.context["state"]["text"] == "ਮੇਰੀ ਲਿਖਤ।"


def test_saving_a_reference_compares_it_with_that_slots_brief(client, beside_an_approval):
    form = follow(client, follow(client, beside_an_approval, "Compare"), "Add a reference")
    page = client.post(form.wsgi_request.get_full_path(), {"text": "ਮੇਰੀ ਲਿਖਤ।"}, follow=True)
    assert "1.000" in page.text
    assert lxml.html.fromstring(page.text).forms[1].fields["slot"] == str(beside_an_approval.context["state"]["slot"])


def test_forms_that_lead_to_the_extract_keep_the_slot(client, article, beside_an_approval):
    state = beside_an_approval.context["state"]
    seen = {name: state[name] for name in ("slot", "version", "digest")}
    for address, sent in [
        (reverse("save", args=[article.pk]), seen),
        (reverse("change", args=[article.pk]), seen | {"percent": 60}),
        (follow(client, beside_an_approval, "Edit article").wsgi_request.get_full_path(), {"text": "ਨਵਾਂ ਲੇਖ ਹੈ।"}),
    ]:
        assert client.post(address, sent, follow=True).context["state"]["slot"] == state["slot"]


def test_opening_and_closing_the_box_leaves_an_approved_extract_that_its_slot_would_no_longer_choose(in_slot):
    card = in_slot("App card")
    card.approve()
    approved = card.text
    Slot.objects.update(amount=25)
    for is_edited in ("true", "false"):
        card.change(is_edited=is_edited)
    assert (card.state["shows"], card.text, StoredBrief.objects.count()) == ("approved", approved, 1)
    for change in ({"is_edited": "true"}, {"percent": 100}, {"is_edited": "false"}):
        card.change(**change)
    assert (card.state["shows"], card.stored.approved) == ("extract", None)


def test_a_shipped_slots_form_has_its_translated_name_which_saving_does_not_store(client, slots):
    url, marathi = reverse("slot", args=[slots["Post"].pk]), {"Accept-Language": "mr"}
    sent = dict(lxml.html.fromstring(client.get(url, headers=marathi).text).forms[-1].form_values())
    assert sent["name"] == "पोस्ट"
    client.post(url, sent | {"amount": 300}, headers=marathi)
    assert Slot.objects.get(name="Post").amount == 300
