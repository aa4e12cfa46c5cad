def test_a_bulletin_is_made_arranged_and_exported(api, article, add, sample):
    other = add(sample("mr-news"))
    card = next(slot["id"] for slot in api.get("/slots")["items"] if slot["name"] == "App card")
    made = api.post("/bulletins", 201, title="Morning", date="2027-03-14", add=[article.pk, other.pk], slot=card)
    address = f"/bulletins/{made['id']}"
    assert made["stories"][0]["text"] == api.get(f"/articles/{article.pk}/extract", slot=card)["text"]

    moved = api.patch(address, add=[article.pk])
    assert [story["article"] for story in moved["stories"]] == [other.pk, article.pk]
    api.patch(f"/articles/{other.pk}/extract?slot={card}", version=0, text="पाणी आले.")  # the water came
    api.post(f"{address}/export", 409, digest=moved["digest"])
    exported = api.send("POST", f"{address}/export", {"digest": api.get(address)["digest"]}).text
    assert exported.startswith("Morning\n14 ")
    assert exported.endswith(f"\n\nपाणी आले.\n\n{made['stories'][0]['text']}")
    assert len(api.patch(address, remove=[other.pk])["stories"]) == 1


def test_a_binned_article_is_not_added(api, article):
    api.post(f"/articles/{article.pk}/bin")
    api.post("/bulletins", 409, add=[article.pk])
    assert api.get("/bulletins")["items"] == []
