import pytest

from summarizer.engine import InputError
from summarizer.formats import limits, read_document
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of

MENU = '<ul class="menu"><li><a href="/">Home</a></li><li><a href="/sport">Sport</a></li></ul>'
LAYOUTS = {
    "bare": "<h1>{headline}</h1>{body}",
    "article": "<nav>Home</nav><article><h1>{headline}</h1>{body}<aside>Also read</aside></article><footer>©</footer>",
    "title only": "<title>{headline} | Daily</title>{menu}<div class=story>{body}</div>",
    "site name first": "<title>{headline} - Daily</title><h1>Daily</h1>{menu}<div><h2>{headline}</h2>{body}</div>",
    "twice": "<article><h1>{headline}</h1><div class=phone>{body}</div><div class=desk>{body}</div></article>",
    "opening apart": "{menu}<main><h1>{headline}</h1><p>{first}</p><div class=article-body>{rest}</div></main>",
    "table": "<form>{menu}<table><tr><td><h1>{headline}</h1>{body}</td></tr></table></form>",
    "script": "<h1>{headline}</h1><script>alert('x')</script><p hidden>Subscribe now.</p>{body}",
}


def read(source):
    return read_document("page.html", source.encode())


@pytest.mark.parametrize("story", [PUNJABI, MARATHI], ids=["pa", "mr"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_page_gives_the_pasted_summary(story, layout):
    paragraphs = [f"<p>{text}</p>" for text in story[1:]]
    parts = {"body": "\n".join(paragraphs), "first": story[1], "rest": "".join(paragraphs[1:])}
    copy = read(LAYOUTS[layout].format(headline=story[0], menu=MENU, **parts))
    assert copy.text == pasted(story)
    assert summary_of(copy.text) == summary_of(pasted(story))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<nav>घर</nav><article><h1>पूल खुला</h1><p>वाहतूक सुरू झाली.</p></article>", "पूल खुला\n\nवाहतूक सुरू झाली."),
        ("<h1>पूल<br>खुला</h1><p>वाह<b>तूक</b>\n <a href=/x>सुरू</a> झाली.</p>", "पूल खुला\n\nवाहतूक सुरू झाली."),
        ("<p>वार्&zwj;याचा&nbsp;वेग <del>वाढला</del><ins>घटला</ins>.</p>", "वार्\u200dयाचा वेग घटला."),
        ("<p>It sits on <time>12 March</time> at <b><time>noon</time></b>.</p>", "It sits on 12 March at noon."),
        ("<body><p>Rain fell.</p></body></html><p>Wind blew.</p>", "Rain fell.\n\nWind blew."),
        ("<p>Rain fell.</p><p hidden=until-found>Wind blew.</p>", "Rain fell.\n\nWind blew."),
        ("<pre>One\ntwo <b>and</b> a half\nthree</pre>", "One\ntwo and a half\nthree"),
        ("<p>Type &lt;script&gt; &amp; stop.</p>", "Type <script> & stop."),
        ("<h1>One</h1><p>Rain fell.</p><h1>Two</h1><p>Wind blew.</p>", "One\n\nRain fell.\n\nTwo\n\nWind blew."),
        ("<p><font face=AnmolLipi>mMfI ivc Jonw nhIN ivikAw[</font></p>", "ਮੰਡੀ ਵਿਚ ਝੋਨਾ ਨਹੀਂ ਵਿਕਿਆ।"),
    ],
)
def test_markup(source, text):
    assert read(source).text == text


def test_a_letter_cut_in_half_matters_only_inside_the_article():
    cut, body = "ਪਿੰਡ".encode()[:-1], PUNJABI[1].encode()
    copy = read_document("page.html", b'<meta name=description content="%b"><p>%b</p>' % (cut, body))
    assert (copy.text, copy.notices) == (PUNJABI[1], ())
    assert "missing" in read_document("page.html", b"<p>%b %b</p>" % (cut, body)).notices[0]


def test_a_page_is_known_by_its_content():
    assert read_document("-", b"<!DOCTYPE html><p>Rain fell.</p>").text == "Rain fell."


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<div id=app></div><script>start()</script>", "No article"),
        ("<!-- -->", "No article"),
        ("<p>First.</p>" + "<div>" * 3000 + "<p>Lost.</p>", "too much markup"),
        ("<br>" * (limits.MAX_HTML_TAGS + 1), "too much markup"),
    ],
    ids=["script", "comment", "deep", "long"],
)
def test_refusals(source, cause):
    with pytest.raises(InputError, match=cause):
        read(source)
