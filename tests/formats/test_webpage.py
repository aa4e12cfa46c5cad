import json
from email.message import EmailMessage
from html import escape

import pytest

from summarizer.engine import InputError
from summarizer.formats import limits, read_document
from summarizer.formats.copy import Origin
from tests.formats.stories import MARATHI, PUNJABI, pasted, summary_of
from tests.formats.typist import type_in

MENU = '<ul class="menu"><li><a href="/">Home</a></li><li><a href="/sport">Sport</a></li></ul>'
MILLION = "<math><msup><mn>10</mn><mn>6</mn></msup></math>"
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
        ("<p>The mayor, <button>Dr Rao</button>, spoke.<button>Share</button></p>", "The mayor, Dr Rao, spoke."),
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
        ("<p>Loading the story, please wait.</p><script>start()</script>", "No article"),
        ("<!-- -->", "No article"),
        ("<p>First.</p>" + "<div>" * 3000 + "<p>Lost.</p>", "too much markup"),
        ("<br>" * (limits.MAX_HTML_TAGS + 1), "too much markup"),
    ],
    ids=["script", "placeholder", "comment", "deep", "long"],
)
def test_refusals(source, cause):
    with pytest.raises(InputError, match=cause):
        read(source)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<sup>6</sup> and 10<sup>&minus;<b>3</b></sup>", "10⁶ and 10⁻³"),
        ("१०<sup>६</sup>, 4<sup>th</sup>, PM<sub>2.5</sub>, CO<sub>2</sub>", "१०⁶, 4th, PM_(2.5), CO₂"),
        ('10<span style="vertical-align: super">6</span>', "10⁶"),
        ('10<span class="c3">6</span> <span class="c4">50</span>15 <span class="c5">7</span>', "10⁶ 15 7"),
        ('2020<sup><a href="#note1">1</a></sup> and 2021<sup>[2]</sup>', "2020 and 2021"),
        ("<s>50</s>15, <strike>50</strike>15, <del>50</del>15", "15, 15, 15"),
        ('<span style="text-decoration: line-through red">50</span>15', "15"),
        ('5<span style="display:none">0</span> and 5<span class="sr-only">0</span>', "5 and 5"),
        ('5 <font face="Symbol">m</font>g and 20<span style="font-family:Symbol">´</span>30', "5 µg and 20×30"),
        ('20<img alt="×" src=x>30 and 20<img src=x>30', "20×30 and 20 30"),
        ("2<math><mfrac><mn>1</mn><mn>3</mn></mfrac></math>", "2 1/3"),
        ("<math><semantics><msup><mn>10</mn><mn>6</mn></msup><annotation>10^6</annotation></semantics></math>", "10⁶"),
        ("<math><mo>(</mo><mfrac linethickness=0px><mn>5</mn><mn>2</mn></mfrac><mo>)</mo></math>", "(5, 2)"),
        ("<math><mfrac linethickness=0.5px><mn>5</mn><mn>2</mn></mfrac></math>", "5/2"),
        (
            "<math><mmultiscripts><mi>C</mi><none/><mn>4</mn><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>",
            "₆¹⁴C⁴",
        ),
        ("<math><msqrt><mn>2</mn><mo>+</mo><mn>7</mn></msqrt></math>", "√(2+7)"),
        ('10<span style="vertical-align:top;font-size:70%">6</span>', "10⁶"),
        ('1<span style="vertical-align:top;font-size:14px">6</span>', "16"),
        (
            '10<span style="position:relative;top:-4.0pt">6</span> and 5<b style="vertical-align:-30%">2</b>',
            "10⁶ and 5₂",
        ),
        ('<b><span class="old">50</span></b>15, <span class="old">7</span>, <span id="gone">9</span>8', "15, 7, 8"),
        ('5<span class="hidden">0</span> and 5<span class="hidden md:inline">0</span>', "5 and 50"),
        ("20<del> to </del>30, 2<del>5</del>00 and 20<svg></svg>30", "20 30, 200 and 20 30"),
        ('<i class="fa fa-inr"></i>500 and 20<i class="fa fa-star"></i>30', "₹500 and 20 30"),
        ('5 <span style="font: bold 12pt Symbol">m</span>g', "5 µg"),
        ("<math><menclose notation=horizontalstrike><mn>50</mn></menclose><mn>15</mn></math>", "15"),
        ("10<sup>2</sup><sup>.</sup><sup>5</sup> and 10<sup>6</sup><sup>[1]</sup>", "10^(2.5) and 10⁶"),
        ('3<span class="sr-only">+</span>1⁄2 and 20<input>30', "3 1⁄2 and 20 30"),
        ("<math><msup><mrow><mn>2</mn><mo>×</mo><mn>10</mn></mrow><mn>3</mn></msup></math>", "2×10³"),
        (f'<span><span style="display:none">{MILLION}</span><img aria-hidden="true" src=x></span>', "10⁶"),
        (f'<span><nobr aria-hidden="true">106</nobr><span>{MILLION}</span></span>', "10⁶"),
        (f'<a-math><a-drawn aria-hidden="true"><a-digit/></a-drawn><a-told>{MILLION}</a-told></a-math>', "10⁶"),
        ("<span>1,2</span><span>50</span> and 3.<b>5</b> and 12<wbr>000", "1,250 and 3.5 and 12000"),
    ],
)
def test_a_figure_reads_as_it_is_drawn(markup, text):
    sheet = ".c3{vertical-align:super}span.c4{text-decoration:line-through}@media print{.c5{vertical-align:sub}}"
    sheet += "p > b .old, #gone {text-decoration:line-through} sup{vertical-align:baseline}"
    assert read(f"<style>{sheet}</style><p>It was {markup} then.</p>").text == f"It was {text} then."


@pytest.mark.parametrize(
    ("sheet", "text"),
    [
        ("<style>.b{text-decoration:none} .a{text-decoration:line-through}", "25"),
        ("<style>p span.a{text-decoration:line-through} .b{text-decoration:none}", "25"),
        ("<style>.a{ /* the old price */ text-decoration:line-through}", "25"),
        ("<style>@layer utilities{@media screen{.a{text-decoration:line-through}}}", "25"),
        ("<style>.a[data-v-7]{text-decoration:line-through}", "25"),
        ("<style>.a[data-v-8]{text-decoration:line-through}", "4025"),
        ("<style media=print>.a{text-decoration:line-through}", "4025"),
        ("<style>.a{display:none}", "25"),
        ("<style>.a{visibility:hidden}", "25"),
        ("<style>.a{display:none} p:hover .a{display:inline}", "25"),
        ("<style>.a{display:none} @media print{.a{display:inline}}", "25"),
        ("<style>.a.b{display:inline} .a{display:none}", "4025"),
        ("<style>.a{display:none} @media (min-width:40em){.a{display:inline}}", "4025"),
        ("<style>@media (max-width:40em){.a{display:none}}", "4025"),
    ],
)
def test_a_pages_own_rules_apply_as_in_a_browser(sheet, text):
    page = f'{sheet}</style><p>It was <span class="a b" data-v-7>40</span>25 then.</p>'
    assert read(page).text == f"It was {text} then."


@pytest.mark.parametrize(
    ("rule", "text"),
    [("position:relative;top:-.5em", "10⁴"), ("position:relative;top:1px", "104"), ("top:-.5em", "104")],
)
def test_a_power_may_be_raised_by_a_rule_for_its_position(rule, text):
    assert (
        read(f"<style>.p{{{rule}}}</style><p>It was 10<span class=p>4</span> then.</p>").text == f"It was {text} then."
    )


@pytest.mark.parametrize(
    "body",
    [
        "<div class=off><p>{0}</p><p>{1}</p><p>{2}</p></div>",
        "<p>{0}</p><div class=off><p>{1}</p><p>{2}</p></div>",
        "<p>{0}</p><p>{1}</p><p><span class=off>{2}</span></p>",
        '<p>{0}</p><p>{1}</p><p class=off style="display:block">{2}</p>',
    ],
    ids=["all", "read more", "a sentence", "opened"],
)
def test_a_story_that_a_script_would_unfold_is_read(body):
    copy = read(f"<style>.off{{display:none}}</style><h1>{MARATHI[0]}</h1><div>{body.format(*MARATHI[1:])}</div>")
    assert (copy.text, [role for _, role in copy.roles]) == (pasted(MARATHI[:4]), ["headline"])


def test_a_story_that_a_script_would_show_outweighs_the_text_below_it():
    story = "".join(f"<p>{text}</p>" for text in MARATHI[1:])
    other = "<p>धरणातील साठा घटल्याने शहरात पाणीकपात कशी होते, यावर आमचे वार्ताहर वीस वर्षे लिहीत आहेत.</p>"
    page = f"<h1>{MARATHI[0]}</h1><div class=off>{story}</div>{MENU}<section><div class=b>{other}</div></section>"
    shown, folded = read(page), read(f"<style>.off{{display:none}}</style>{page}")
    assert folded.text.startswith(pasted(MARATHI))
    assert (folded.text, folded.roles) == (shown.text, shown.roles)


@pytest.mark.parametrize("hidden", ["class=off", 'style="display:none"'])
def test_a_hidden_message_is_not_the_story(hidden):
    message = "तुमची नोंदणी यशस्वी झाली असून आम्ही लवकरच संपर्क करू."
    body = f"<p>{MARATHI[1]}</p><p {hidden}>{message}</p><p>{MARATHI[2]}</p>"
    copy = read(f"<style>.off{{display:none}}</style><h1>{MARATHI[0]}</h1><div>{body}</div>")
    assert [(copy.text[start:end], role) for (start, end), role in copy.roles][1:] == [(message, "aside")]


@pytest.mark.parametrize(
    "formula",
    [
        r'<script type="math/tex; mode=display">\frac{1}{3}</script>',
        r'<img class="latex" src=x alt="1/3">',
        r'<img src=x alt="\frac{1}{3}">',
        r'<img src="https://s0.wp.example/latex.php?latex=1%2F3">',
    ],
)
def test_a_formula_that_cannot_be_read_earns_a_notice(formula):
    copy = read(f"<h1>March was wet</h1><p>Rain fell on 2{formula}5 of the days in March.</p>")
    assert (copy.text, ["formula" in said for said in copy.notices]) == (
        "March was wet\n\nRain fell on 2 5 of the days in March.",
        [True],
    )


def test_a_formula_that_mathjax_has_drawn_is_not_said_to_be_left_out():
    drawn = f'<span class=MathJax><nobr aria-hidden="true">106</nobr><span>{MILLION}</span></span>'
    copy = read(f'<h1>Wet acres</h1><p>It fell on {drawn}<script type="math/tex">10^6</script> acres.</p>')
    assert (copy.text, copy.notices) == ("Wet acres\n\nIt fell on 10⁶ acres.", ())


def test_a_photograph_of_latex_is_no_formula():
    assert read('<p>Rain fell on the <img src="latex-farm.jpg" alt="Latex"> estates in March.</p>').notices == ()


def test_struck_out_text_earns_a_notice():
    assert "struck out" in read("<p>It cost <s>50</s>15 rupees.</p>").notices[0]
    assert "struck out" in read("<p>Rain fell.</p><p><s>Ten died.</s></p><p>Wind blew.</p>").notices[0]


def stated(**item):
    return f"<script type=application/ld+json>{json.dumps(item)}</script>"


STORY_URL = "https://daily.example/rain"
GRAPH = [
    {"@type": ["NewsArticle"], "publisher": {"@id": "#us"}, "mainEntityOfPage": {"@id": STORY_URL}},
    {"@type": "Organization", "@id": "#us", "name": "Daily &amp; Weekly"},
]


@pytest.mark.parametrize(
    ("head", "origin"),
    [
        ("", Origin()),
        (stated(**{"@graph": GRAPH}), Origin(STORY_URL, "Daily & Weekly")),
        (
            f'<link rel=canonical href="https://daily.example/"><meta property=og:url content="{STORY_URL}#top">'
            '<meta property=og:site_name content="ਅਖ਼ਬਾਰ">'
            '<meta property=article:published_time content="2026-03-03T09:15:00.120+5:30">',
            Origin(STORY_URL, "ਅਖ਼ਬਾਰ", "2026-03-03T09:15:00+05:30"),
        ),
        (f"<!-- saved from url=(0026){STORY_URL} -->", Origin(STORY_URL)),
        ('<link rel=canonical href="https://daily.example/ਮੀ">', Origin("https://daily.example/%E0%A8%AE%E0%A9%80")),
        ('<link rel=canonical href="javascript:alert(1)//x/y">', Origin()),
        ('<link rel=canonical href="https://me:secret@daily.example/rain">', Origin()),
        (stated(articleBody="", datePublished="2026-03-03"), Origin(published="2026-03-03")),
        (stated(articleBody="", datePublished="2026-03-03TIST09:15"), Origin(published="2026-03-03")),
        (
            stated(articleBody="", datePublished="Tue, 03 Mar 2026 09:15:00 +0530"),
            Origin(published="2026-03-03T09:15:00+05:30"),
        ),
        (stated(articleBody=7, datePublished="03/04/2026", publisher=[[]], url={"@id": 3}), Origin()),
    ],
)
def test_where_a_page_comes_from(head, origin):
    assert read(f"{head}<p>{MARATHI[1]}</p>").origin == origin


@pytest.mark.parametrize(
    ("head", "notice"),
    [
        (stated(articleBody="", isAccessibleForFree="False"), "subscribers"),
        (f"<link rel=canonical href={STORY_URL}><link rel=next href={STORY_URL}/2/>", "another page"),
        (f"<h1>Daily news from the city</h1>{'<p><a href=/n>One more story to read</a></p>' * 20}", "list of stories"),
    ],
    ids=["paywall", "pages", "front page"],
)
def test_a_page_that_may_not_hold_the_whole_story_says_so(head, notice):
    assert [notice in said for said in read(f"{head}<p>{MARATHI[1]}</p>").notices] == [True]


def test_a_stated_body_may_be_escaped_whole():
    script = f"<script type=application/ld+json>{escape(json.dumps({'articleBody': MARATHI[1]}))}</script>"
    assert read(f"<h1>{MARATHI[0]}</h1>{script}").text == pasted(MARATHI[:2])


def test_a_stated_body_that_trails_off_says_so():
    assert "cut short" in read(stated(articleBody=f"{MARATHI[1]} {MARATHI[2][:30]}...")).notices[-1]


def test_the_stated_body_of_another_story_is_not_read():
    with pytest.raises(InputError, match="No article"):
        read(f"<h1>{MARATHI[0]}</h1>{stated(articleBody='अंतिम सामन्यात यजमान संघाने विजय मिळवला.')}")


def test_a_page_saved_as_one_file():
    saved = EmailMessage()
    saved["From"] = "<Saved by Blink>"
    saved.add_related(f"<h1>{MARATHI[0]}</h1><p>{MARATHI[1]}</p>", subtype="html", cte="quoted-printable")
    saved.add_related("<p>This frame is an advertisement.</p>", subtype="html")
    assert read_document("saved", bytes(saved)).text == pasted(MARATHI[:2])


def test_a_story_in_a_legacy_font_outweighs_an_english_footer():
    body = "".join(f"<p>{escape(type_in('AnmolLipi', text.partition('।')[0] + '।'))}</p>" for text in PUNJABI[1:])
    copy = read(f"<div class=a>{body}</div><div class=b><p>Download the font to read this site.</p></div>")
    assert copy.text.startswith(pasted(text.partition("।")[0] + "।" for text in PUNJABI[1:]))


def test_roles_survive_a_legacy_font():
    lines = [escape(type_in("AnmolLipi", text)) for text in PUNJABI]
    copy = read("<h1>{}</h1><figure><figcaption>{}</figcaption></figure><p>{}</p><p>{}</p>".format(*lines))
    assert [(copy.text[start:end], role) for (start, end), role in copy.roles] == [
        (PUNJABI[0], "headline"),
        (PUNJABI[1], "caption"),
    ]
