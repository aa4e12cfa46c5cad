"""No sentence of a page's story is lost or cut, and nothing else reaches the extract."""

import pytest

from summarizer.engine import summarize
from summarizer.formats import read_document
from tests.formats import sites
from tests.formats.sites import HEADLINE, SENTENCES, SITES


def read(name):
    return read_document("page.html", SITES[name].encode())


def longest_extract(page):
    copy = read_document("page.html", page.encode())
    return [sentence.text for sentence in summarize(copy.text, ratio=1, roles=copy.roles).sentences]


@pytest.mark.parametrize("name", SITES)
def test_the_longest_extract_is_the_story(name):
    copy = read(name)
    summary = summarize(copy.text, ratio=1, roles=copy.roles)
    assert [s.text for s in summary.sentences if s.role != "subheading"] == [HEADLINE, *SENTENCES]
    assert summary.document.sentences[0].role == "headline"
    assert "©" not in copy.text
    assert "मुखपृष्ठ" not in copy.text  # the menu's "front page"


@pytest.mark.parametrize("name", SITES)
def test_what_stands_among_the_story_does_not_lengthen_the_extract(name):
    copy = read(name)
    chosen = [sentence.text for sentence in summarize(copy.text, roles=copy.roles).sentences]
    assert set(chosen[1:]) <= set(SENTENCES)
    assert len(chosen[1:]) in (2, 3)


@pytest.mark.parametrize(
    "above",
    [
        f"<h2>{sites.POST}</h2>",
        f"<h2>{sites.TITLES[0]}</h2>",
        f"<div class=summary><p>{sites.POST}</p></div>",
        "<h3>सविस्तर</h3>",
    ],
)
def test_no_extract_holds_a_standfirst_or_the_heading_of_a_widget(above):
    widget = f"<div class=w><h2>आजच्या ठळक घडामोडी</h2><a href=/n>{sites.TITLES[2]}</a></div>"
    page = sites.page(f"{sites.H1}{above}<div class=v1><p>{sites.A}</p>{widget}{sites.REST}</div>")
    assert longest_extract(page) == [HEADLINE, *SENTENCES]


@pytest.mark.parametrize(
    "paragraph",
    [
        f"{sites.B} महापौर म्हणाले: <a href=/n>पाणी जपून वापरणे हे सर्वांचे काम आहे</a> आणि ते आम्ही करू.",
        "“पाणी जपून वापरा”",
        f"— Daily (@daily) {sites.POST}",
        "The mayor wrote that the city would have to live with less water until the rains return to the hills. " * 2,
    ],
)
def test_a_paragraph_that_only_looks_foreign_costs_the_story_nothing(paragraph):
    page = sites.page(
        f"{sites.H1}<div class=v1><p>{sites.A}</p><p>{paragraph}</p><p>{sites.D}</p><p>{sites.E}</p></div>"
    )
    copy = read_document("page.html", page.encode())
    assert [role for _, role in copy.roles] == ["headline"]
    assert len(copy.text.split("\n\n")) == 5


def test_each_block_keeps_what_its_markup_says():
    copy = read("WordPress")
    roles = {copy.text[start:end]: role for (start, end), role in copy.roles}
    expected = {HEADLINE: "headline", sites.CAPTION: "caption", sites.POST: "embed"}
    assert expected.items() <= roles.items()
    assert roles[f"आणखी पाहा – {sites.TITLES[1]}"] == "also_read"


@pytest.mark.parametrize("name", SITES)
def test_only_a_story_that_was_not_shown_earns_a_notice(name):
    is_unshown = name.startswith(("stated, and not", "stated, and half", "stated in broken", "stated with"))
    assert ["search engines" in notice for notice in read(name).notices] == [True] * is_unshown


@pytest.mark.parametrize(
    ("markup", "line"),
    [
        (f"<div hidden><b>नवे नियम लागू</b><br>{sites.C}<br>{sites.D}</div>", "नवे नियम लागू"),
        (
            f"<div class=v2><blockquote>{sites.C}</blockquote><div class=v3>- मीरा काळे, आयुक्त</div></div>",
            "- मीरा काळे, आयुक्त",
        ),
    ],
)
def test_a_short_line_goes_with_its_paragraph(markup, line):
    page = sites.page(f"{sites.H1}<div class=v1><p>{sites.A}</p><p>{sites.B}</p>{markup}<p>{sites.E}</p></div>")
    assert line in longest_extract(page)


@pytest.mark.parametrize(
    "ending",
    [
        "<ol><li>संकेतस्थळ उघडा.</li><li>वेळापत्रकाच्या दुव्यावर क्लिक करा.</li></ol>",
        "<p><b>आयुक्तांचे आवाहन :</b> नागरिकांनी गळती दिसताच कळवावे.</p>",
        "<p>नवे वेळापत्रक जाहीर करणार आहेत डॉ. <a href=/topic/kale>मीरा काळे</a></p>",
    ],
)
def test_an_ending_that_only_looks_added_is_the_story(ending):
    copy = read_document("page.html", sites.page(f"{sites.H1}<div class=v1>{sites.PS}{ending}</div>").encode())
    assert [role for _, role in copy.roles] == ["headline"]
    assert len(copy.text.split("\n\n")) == 6 + ending.count("</p>") + ending.count("</li>")


def test_a_round_up_keeps_its_items():
    items = sites.each(f"<p><b>{sites.TITLES[0]}</b></p><p>{{}} <a href=/n>वाचा सविस्तर</a></p>", sites.TEXTS[2:])
    page = sites.page(
        f"{sites.H1}<div class=v1><p>{sites.A}</p><p>{sites.B}</p><p><b>आजचे निर्णय...</b></p>{items}</div>"
    )
    assert set(SENTENCES) <= set(longest_extract(page))


def test_what_stands_above_a_dateline_is_not_the_lead():
    body = f"<p>पुणे : {sites.A}</p>{sites.REST}"
    page = sites.page(f"{sites.H1}<div class=v1><p>{sites.POST}</p></div><div class=v2>{body}</div>")
    assert sites.POST not in longest_extract(page)


@pytest.mark.parametrize(
    "link",
    [
        f"<h4>आणखी : <a href=/n>{sites.TITLES[0]}</a></h4>",
        f"<ul>{sites.each('<li><a href=/n><h3>{}</h3></a></li>', sites.TITLES)}</ul>",
    ],
)
def test_a_link_to_another_story_is_no_subheading(link):
    page = sites.page(f"{sites.H1}<div class=v1><p>{sites.A}</p>{link}{sites.REST}</div>")
    assert longest_extract(page) == [HEADLINE, *SENTENCES]


def test_a_live_page_has_its_headings_without_their_badges_and_times():
    titles = ["साठा घटला", "दिवसाआड पाणी", "शेतकऱ्यांची मागणी", "बांधकामांवर बंदी", "पुन्हा आढावा"]
    updates = "".join(
        f"<div class=v1><h3><time>10:1{n}</time><span>, </span>{title}</h3><div class=v2><p>{text}</p></div></div>"
        for n, (title, text) in enumerate(zip(titles, sites.TEXTS, strict=True))
    )
    extract = longest_extract(sites.page(f"<h1><span aria-hidden=true>LIVE </span>{HEADLINE}</h1>{updates}"))
    assert [line for line in extract if line not in SENTENCES] == [HEADLINE, *titles]


def test_a_site_name_that_shares_a_word_with_the_story_is_no_headline():
    page = f"<title>महापालिका वार्ता दैनिक</title><div class=v1>{HEADLINE}</div><div class=v2>{sites.PS}</div>"
    assert longest_extract(page) == [HEADLINE, *SENTENCES]


def test_a_style_makes_text_bold_or_not():
    title = "<div class=v1><span style='font-weight: bold'>शहरात पाणीकपात जाहीर</span></div>"
    body = f"<b style='font-weight:normal'>{sites.PS}<p>आयुक्त म्हणाले: पाणी जपून वापरा.</p></b>"
    extract = longest_extract(f"<title>Daily</title>{title}<div class=v2>{body}</div>")
    assert extract == ["शहरात पाणीकपात जाहीर", *SENTENCES, "आयुक्त म्हणाले: पाणी जपून वापरा."]


def test_an_update_keeps_a_title_that_is_no_heading():
    titles = [" ".join(text.split()[:4]) for text in sites.TEXTS[1:]]
    updates = "".join(
        f"<div class=v2><div>10:1{n} am</div><div class=v3>{title}</div><div class=v4><p>{text}</p></div></div>"
        for n, (title, text) in enumerate(zip(titles, sites.TEXTS[1:], strict=True))
    )
    extract = longest_extract(sites.page(f"{sites.H1}<div class=v1><p>{sites.A}</p></div><div>{updates}</div>"))
    assert [line for line in extract if line not in SENTENCES] == [HEADLINE, *titles]


def test_a_sentence_with_no_stop_under_a_picture_is_the_story():
    body = f"<p>{sites.A}</p><p><img src=a></p><p>{sites.B[:-1]}</p><p>{sites.D}</p>"
    assert sites.B[:-1] in longest_extract(sites.page(f"{sites.H1}<div class=v1>{body}</div>"))


def test_the_long_rest_of_a_story_need_share_no_word_with_its_opening():
    rest = [sites.TEASER, sites.ABOUT, sites.BIO]
    box = f"<div class=v2><a href=/n><img src=a>{sites.TITLES[0]}</a>{sites.each('<p>{}</p>', rest)}</div>"
    page = sites.page(f"{sites.H1}<div class=v1><p>{sites.A}</p><p>{sites.B}</p>{box}<p>{sites.E}</p></div>")
    assert " ".join(rest) in " ".join(longest_extract(page))
