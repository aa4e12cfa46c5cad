"""However a sound story is marked up, and whatever stands among it, it is read whole."""

import json

from hypothesis import given
from hypothesis import strategies as st

from summarizer.engine import summarize
from summarizer.formats import read_document
from tests.formats import sites
from tests.formats.makers import docx_of, paragraph, run
from tests.formats.test_fuzzing import check, fuzz, mixtures, result_or_refusal

NAMES = st.sampled_from(["", "x7", "tags", "ad", "menu", "share", "content", "related", "author", "comment"])
INLINE = ["{}"] * 12 + ["<a href=/t>{}</a>", "<b>{}</b>", "<span class=tags>{}</span>", "<time>{}</time>"]
INLINE += ["<span class=ad><i>{}</i></span>", "{}<s>50</s>", "{}<script>x()</script>", "<my-name>{}</my-name>"]
PARAGRAPHS = ["<p>{}</p>", "<div>{}</div>", "<div class=t><p>{}</p></div>", "{}<br><br>", "<li>{}</li>"]
AMONG = [""] * 6 + [
    sites.TWEET,
    sites.STAMP,
    f"<figure><img src=a><figcaption>{sites.CAPTION}</figcaption></figure>",
    f"<div class=y><img src=a><div>{sites.CAPTION}</div></div>",
    f"<ul>{sites.each('<li><a href=/n>{}</a></li>', sites.TITLES)}</ul>",
    f"<aside><p>{sites.APPEAL}</p></aside>",
    f"<table>{sites.RATES}</table>",
    "<div class=z>जाहिरात</div>",  # advertisement
]
STATED = [None, sites.WHOLE, sites.WHOLE[:120], "".join(sites.SENTENCES), f"{sites.WHOLE} {sites.TITLES[0]}"]


@fuzz(100)
@given(st.sampled_from(PARAGRAPHS), NAMES, st.sampled_from(STATED), st.randoms(use_true_random=True))
def test_a_story_in_any_markup(template, name, stated, random):
    marked = (" ".join(random.choice(INLINE).format(word) for word in text.split()) for text in sites.TEXTS)
    body = "".join(random.choice(AMONG) + template.format(text) for text in marked)
    source = sites.page(f'{sites.H1}<div class="{name}">{body}</div>', sites.stating(stated) if stated else "")
    copy = read_document("a.html", source.encode())
    extract = summarize(copy.text, ratio=1, roles=copy.roles)
    assert [sentence.text for sentence in extract.sentences] == [sites.HEADLINE, *sites.SENTENCES]


@fuzz(50)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(["gap", "struck", "raised"])), min_size=1, max_size=5))
def test_no_formatting_makes_a_new_number(parts):
    up = '<w:vertAlign w:val="superscript"/>'
    word = {
        "gap": "<w:r><w:drawing/></w:r>",
        "struck": run("7", None, "<w:strike/>") + run(" "),
        "raised": run("7", None, up),
    }
    web = {"gap": "<img src=a>", "struck": "<s>7</s> ", "raised": "<sup>7</sup>"}
    document = docx_of(paragraph(run("Of "), *(run(str(n)) + word[kind] for n, kind in parts), run(" in all.")))
    page = "<p>Of " + "".join(f"{n}{web[kind]}" for n, kind in parts) + " in all."
    for copy in read_document("a.docx", document), read_document("a.html", page.encode()):
        assert [int(n) for n in copy.text.replace("⁷", " ").split() if n.isdecimal()] == [n for n, _ in parts]


VALUES = st.recursive(
    st.none() | st.integers() | st.sampled_from([sites.A, "<p>", "\ud800", "http://[", "9999-99-99", "Article"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                [
                    "@type",
                    "@id",
                    "@graph",
                    "headline",
                    "articleBody",
                    "url",
                    "name",
                    "publisher",
                    "datePublished",
                    "liveBlogUpdate",
                ]
            ),
            inner,
        )
    ),
)
TAGS = "sup sub s math mfrac td tr h1 h2 figcaption button blockquote template style p br img"
MARKUP = [f"<{slash}{tag}>" for tag in TAGS.split() for slash in ("", "/")] + [sites.A, sites.H1, "12", "<a href=x>"]


@fuzz(100)
@given(VALUES, mixtures(MARKUP))
def test_odd_statements_and_markup(value, body):
    source = f"<script type=application/ld+json>{json.dumps(value)}</script>{body}"
    with result_or_refusal():
        check(copy := read_document("a.html", source.encode(errors="replace")))
        assert summarize(copy.text, roles=copy.roles).sentences
