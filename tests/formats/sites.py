"""Model-written pages in the manners of news sites. Class names tell nothing unless the real platform's do."""

import json
from html import escape

HEADLINE = "धरणातील साठा घटल्याने शहरात पाणीकपात"
PARAGRAPHS = [
    [
        "पावसाने ओढ दिल्यामुळे धरणात केवळ 18 टक्के पाणी शिल्लक आहे.",
        "महापालिकेने सोमवारपासून शहरात पाणीकपात करण्याचा निर्णय घेतला.",
    ],
    ["प्रत्येक प्रभागाला आता दिवसाआड पाणी मिळेल."],
    [
        "शेतकऱ्यांनी कालव्याचे आवर्तन सोडण्याची मागणी केली आहे.",
        "पिण्याच्या पाण्याला प्राधान्य दिले जाईल, असे आयुक्तांनी सांगितले.",
    ],
    ["बांधकामासाठी पाणी वापरण्यावर महापालिकेने पूर्ण बंदी घातली आहे.", "नियम मोडल्यास दंड आकारला जाईल."],
    ["पुढील महिन्यात धरणातील साठ्याचा पुन्हा आढावा घेण्यात येईल."],
]
SENTENCES = [sentence for paragraph in PARAGRAPHS for sentence in paragraph]
TEXTS = A, B, C, D, E = [" ".join(paragraph) for paragraph in PARAGRAPHS]

# What is not the story.
CAPTION = "शहराला पाणी पुरवणाऱ्या धरणाचे पात्र असे कोरडे पडले आहे."  # the dam's bed has dried up like this
TITLES = [
    "सोन्याच्या दरात आज पुन्हा मोठी वाढ, ग्राहक हैराण",
    "शहरात पाणीकपात कधी संपणार? आयुक्त काय म्हणाले पाहा!",
    "अंतिम सामन्यात यजमान संघाचा सात गडी राखून विजय",
]
TEASER = "बाजार उघडताच गुंतवणूकदारांनी खरेदीचा सपाटा लावला आणि निर्देशांकाने नवा उच्चांक गाठला."
ABOUT = "आमचे दैनिक गेली साठ वर्षे वाचकांपर्यंत विश्वासार्ह बातम्या पोहोचवत आहे. राज्यभर आमच्या बारा आवृत्त्या निघतात."
BIO = "लेखिका दहा वर्षांपासून पत्रकारितेत असून त्यांना वाचनाची आणि भटकंतीची आवड आहे."
APPEAL = "ताज्या घडामोडी सर्वात आधी वाचण्यासाठी आजच आमच्या समूहात सामील व्हा."
COMMENT = "शहरात पाणीकपात करण्याआधी महापालिकेने गळती थांबवावी, असे मला {} वेळा वाटले. धरणातील साठा कोणीच मोजत नाही."
POST = "धरणात फक्त 18 टक्के पाणी शिल्लक, शहरात सोमवारपासून पाणीकपात होणार आहे."


def each(template, texts=TEXTS):
    return "".join(template.format(text) for text in texts)


def stating(body, **more):
    item = {"@type": "NewsArticle", "headline": HEADLINE, "articleBody": body, **more}
    return f'<script type="application/ld+json">{json.dumps(item)}</script>'


def page(main, head=""):
    menu = each('<li><a href="/s">{}</a></li>', ["मुखपृष्ठ", "राज्य", "देश", "क्रीडा", "मनोरंजन"])
    latest = each('<div class="k1"><a href="/n"><img src="t.jpg"></a><a href="/n">{}</a></div>', TITLES * 2)
    return (
        f"<!doctype html><html><head><title>{HEADLINE} | Water cut | Daily</title>{head}</head><body>"
        f'<div class="k2"><h1><a href="/">Daily</a></h1><ul>{menu}</ul></div>'
        f'<div class="k3"><div class="k4">{main}</div><div class="k5"><h3>ताज्या</h3>{latest}</div></div>'
        f'<div class="k6"><p>{ABOUT}</p><p>© 2026 Daily</p></div><script src="app.js"></script></body></html>'
    )


H1 = f"<h1>{HEADLINE}</h1>"
PS = each("<p>{}</p>")
REST = each("<p>{}</p>", TEXTS[1:])
WHOLE = " ".join(TEXTS)
STAMP = '<div class="m1"><a href="/w">वृत्तसेवा</a> <span>Updated: Mar 3, 2026 | 9:15 a.m.</span></div>'
TWEET = (
    f'<blockquote><p>{POST}</p>— Daily (@daily) <a href="https://x.com/daily/status/1">March 3, 2026</a></blockquote>'
)
CARDS = each(f'<div class="c1"><h3><a href="/n">{{}}</a></h3><p>{TEASER}</p></div>', TITLES * 3)
COMMENTS = each(f'<div class="c2"><b>वाचक</b><p>{COMMENT}</p><a href="#r">उत्तर</a></div>', range(2, 12))
CARD = "<div class=card><div class=text><p>{}</p></div></div>"
RATES = each("<tr><td>{}</td><td>120</td></tr>", ["पुणे", "बीड", "धुळे", "वर्धा"] * 6)

SITES = {
    "WordPress": page(
        f'<article class="post tag-comments category-promo"><header>{H1}{STAMP}</header><div class="entry-content">'
        f'<div class="wp-caption"><img src=a><p class="wp-caption-text">{CAPTION}</p></div><p>{A}</p>'
        f'<p><strong>आणखी पाहा – <a href="/n">{TITLES[1]}</a></strong></p><p>{B}</p>{TWEET}'
        f"{each('<p>{}</p>', TEXTS[2:])}"
        f'<p><a href="https://chat.whatsapp.com/x">येथे</a> {APPEAL}</p></div>'
        f'<div class="author-box"><p>{BIO}</p></div></article><div id="comments">{COMMENTS}</div>'
    ),
    "page builder": page(
        f'<div class="elementor-widget"><div class="elementor-widget-container">{H1}</div></div>'
        f'<div class="elementor-widget share-enabled"><div class="elementor-widget-container">{PS}</div></div>'
        f'<div class="elementor-widget posts">{CARDS}</div>'
    ),
    "AMP": page(
        f'<amp-sidebar><p>{APPEAL}</p></amp-sidebar>{H1}<div class="a1"><amp-img src=a></amp-img><span>{CAPTION}</span>'
        f'</div><div class="a2"><p>{A}</p><amp-ad><div fallback>जाहिरात</div></amp-ad><p>{B}</p>'
        f"<amp-twitter><blockquote placeholder><p>{POST}</p></blockquote></amp-twitter></div>"
        f'<div amp-access="paid" amp-access-hide class="a3">{each("<p>{}</p>", TEXTS[2:])}</div>'
    ),
    "Next.js, streamed": page(
        f'{H1}<div class="jsx-19283 b1"><p>{A}</p><template id="P:1"></template><p>{E}</p></div>'
    ).replace(
        "</body>", f'<div hidden id="S:1">{each("<p>{}</p>", TEXTS[1:4])}</div><script>$RS("S:1","P:1")</script></body>'
    ),
    "Quintype": page(
        f"<div>{H1}</div><div><figure><img src=a><figcaption>{CAPTION}</figcaption></figure></div><div>"
        + "".join(
            f'<div id="c-{n}" class="card"><div class="story-element story-element-text"><div><p>{text}</p></div></div>'
            f'<div class="story-element story-element-text-also-read"><a href="/n">{TITLES[n % 3]}</a></div></div>'
            for n, text in enumerate(TEXTS)
        )
        + "</div>"
    ),
    "line breaks": page(
        f'{H1}{STAMP}<div class="d1"><div class="d2"><img src=a><div>{CAPTION}</div></div>{A}<br><br>{B}<br>'
        f'<a href="/n">{TITLES[0]}</a>{C}<span class="br"></span>{D}<div class="d3">जाहिरात</div>{E}</div>'
        f'<div class="d4"><img src=w><b>लेखकाबद्दल</b><div>{BIO}</div></div>'
    ),
    "an advertisement in mid-sentence": page(
        f'{H1}<div class="e1">'
        + "<br>".join(TEXTS)
        .replace("केवळ", 'केवळ <div class="e2"><div>जाहिरात</div></div>')
        .replace("कालव्याचे", '<div class="e3"><a href="/t">कालव्याचे</a></div>')
        + "</div>"
    ),
    "pasted from mail": page(
        f'{H1}<div class="f1"><div dir=auto>{A}</div><div dir=auto><br></div><div><div dir=auto>{B}</div>'
        f"<div><div><span>{C}</span></div></div></div><p>{D}</p>{E}</div>"
    ),
    "tables for layout": f"<title>Daily</title><form><table><tr><td>{each('<a href=/n>{}</a><br>', TITLES)}</td><td>"
    f"<table><tr><td><h2>{HEADLINE}</h2></td></tr><tr><td><font>{'<br><br>'.join(TEXTS)}</font></td></tr></table>"
    f"</td></tr><tr><td colspan=2>{ABOUT}</td></tr></table></form>",
    "a box for each paragraph": page(
        f'<main><div class="g1">{H1}</div>{each("<div class=g2><p>{}</p></div>", TEXTS[:2])}'
        f'<div class="g3"><p>{APPEAL}</p><button>हो</button></div><section class="g4">{CARDS}</section>'
        f"{each('<div class=g2><p>{}</p></div>', TEXTS[2:])}</main>"
    ),
    "the lead apart": page(
        f'{H1}<div class="h1"><p>{A}</p></div>{STAMP}<div class="h2">{each("<p>{}</p>", TEXTS[1:])}</div>'
    ),
    "in two parts, around a list of stories": page(
        f'{H1}<div class="h3"><p>{A}</p><p>{B}</p></div><ul>{each("<li><a href=/n>{}</a></li>", TITLES)}</ul>'
        f'<div class="h4"><p>{C}</p><h2>नवे नियम</h2><p>{D}</p><p>{E}</p></div>'
    ),
    "read more": page(
        f'{H1}<div class="i1"><p>{A}</p><p>{B}</p><button>पुढे वाचा</button>'
        f'<div style="display: none">{each("<p>{}</p>", TEXTS[2:])}</div></div>'
    ),
    "long comments with no name": page(f'{H1}<div class="j1">{PS}</div><div class="j2">{COMMENTS}</div>'),
    "teasers longer than the story": page(f'{H1}<div class="j1">{PS}</div><div class="j2">{CARDS * 3}</div>'),
    "the next story loaded below": page(
        f'<div class="l1">{H1}<div class="l2">{PS}</div></div>'
        f'<div class="l1"><h1>{TITLES[0]}</h1><div class="l2">{each("<p>{}</p>", [TEASER, ABOUT, BIO] * 3)}</div></div>'
    ),
    "the next story under a lesser heading": page(
        f'<div class="l1">{H1}<div class="l2">{PS}</div></div>'
        f'<div class="l1"><h2>{TITLES[0]}</h2><div class="l2">{each("<p>{}</p>", [TEASER, ABOUT, BIO])}</div></div>'
    ),
    "sections made like the first": page(
        f"<section>{H1}<p>{A}</p><p>{B}</p></section>"
        f"<section><h2>{TITLES[1]}</h2>{each('<p>{}</p>', TEXTS[2:])}</section>"
    ),
    "stated, in sections made like the first": page(
        f"<section>{H1}<div class=l2><p>{A}</p><p>{B}</p></div></section>"
        f"<section><h2>{TITLES[1]}</h2><div class=l2>{each('<p>{}</p>', TEXTS[2:])}</div></section>",
        stating(WHOLE),
    ),
    "a link in mid-paragraph": page(
        f"{H1}<div class=v1><p>{SENTENCES[0]} <b>हेही वाचा: <a href=/n>{TITLES[0]}</a></b> {SENTENCES[1]} "
        f"(हेही वाचा - <a href=/n>{TITLES[2]}</a>) {B} <a href=/n>हेही वाचा: {TITLES[1]}</a>. {C}</p>"
        f"<p>{D}</p><p>{E}</p></div>"
    ),
    "calls to read on, with no link": page(
        f"{H1}<div class=v1><p>{A}</p><p>हेही वाचा : {TITLES[1]}</p>{REST}<p><b>पाहा व्हिडीओ :</b></p></div>"
    ),
    "a promotion with no name": page(
        f"{H1}<div class=v1><p>{A}</p><div class=v2><p>{ABOUT}</p></div><p>{B}</p>"
        f"<div class=v3><img src=a><a href=/p>ऐका</a><p>{POST}</p></div>{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "linked titles with stops in a list": page(
        f"{H1}<div class=v1>{PS}<ul>{each('<li><a href=/n>{}.</a></li>', TITLES[::2])}</ul></div>"
    ),
    "a bold note that is stated too": page(
        f"{H1}<div class=v1>{PS}<p><b>टीप: {ABOUT} {APPEAL}</b></p></div>", stating(f"{WHOLE} टीप: {ABOUT} {APPEAL}")
    ),
    "the end for subscribers only": page(
        f"{H1}<div class=v1>{each('<p>{}</p>', TEXTS[:3])}<div class=subscribe-only><p>{D}</p><p>{E}</p></div></div>"
    ),
    "no title, and long teasers": f"<title>Daily</title><div class=v1><h3>{HEADLINE}</h3>{PS}</div><div class=v2>"
    + each(
        f"<div class=v3><h3><a href=/n>{TITLES[0]}</a></h3><p>{{}}</p>9:15 am</div>",
        [TEASER] * 9 + [f"{TEASER} " * 7] * 5,
    )
    + "</div>",
    "a menu left open": f"<title>{HEADLINE}</title><nav><a href=/>घर</a>{H1}<div class=n1>{PS}</div>",
    "a table and a widget": page(
        f'{H1}<div class="o1">{each("<p>{}</p>", TEXTS[:3])}<table>{RATES}</table>{each("<p>{}</p>", TEXTS[3:])}'
        f"<ul>{each('<li><span>{}</span><span>31°</span></li>', ['पुणे', 'बीड'] * 9)}</ul></div>"
    ),
    "videos": page(
        f'{H1}<div class="p1"><p>{A}</p>{each("<div><iframe src=v></iframe><div>{}</div></div>", TITLES)}'
        f"<p><img src=a></p><p><em>{CAPTION}</em></p>{each('<p>{}</p>', TEXTS[1:])}</div>"
    ),
    "gallery": page(
        H1 + each('<div class="q1"><b>1/5</b><figure><img src=a><figcaption>{}</figcaption></figure></div>')
    ),
    "live": page(
        f'{H1}<div class="r1"><p>{A}</p></div><div class="r2">'
        + each(
            f'<article><time>10:15 (IST) 3 Mar 2026</time><h3><a href="#u">{TITLES[1]}</a></h3>'
            '<div class="r3"><p>{}</p></div><a href="/f">शेअर</a></article>',
            TEXTS[1:],
        )
        + "</div>"
    ),
    "live, beside timed teasers": page(
        f"{H1}<div class=r1>{PS}</div><div class=r2>"
        + each(
            f"<div><a href=/n><img src=a></a><div><h3><a href=/n>{TITLES[0]}</a></h3><p>{{}}</p>9:15 am</div></div>",
            [POST, CAPTION, COMMENT.format(2)],
        )
        + "</div>",
        '<link rel=canonical href="https://daily.example/water-live-updates">',
    ),
    "live, stated": page(
        f'{H1}<div class="r1"><p>{A}</p></div>'
        f"<ul>{each('<li><div>10:15 AM</div><div class=r3>{}</div></li>', TEXTS[1:])}</ul>",
        stating(A, liveBlogUpdate=[{"@type": "BlogPosting", "articleBody": f"<p>{text}</p>"} for text in TEXTS[1:]]),
    ),
    "stated, and set in five templates": page(
        H1 + "".join(f'<div class="s{"x" * n}"><p>{text}</p></div>' for n, text in enumerate([A, B, APPEAL, C, D, E])),
        stating(WHOLE),
    ),
    "stated, under a misleading name": page(
        f'{H1}<div class="t1"><p>{A}</p><p class="ad-slot">{B}</p><p>{C}</p><p>{D}</p><p>{E}</p>'
        f"<p><b>{APPEAL}</b></p></div>",
        stating(WHOLE),
    ),
    "a deck among the paragraphs": page(f"{H1}<p class=u1>{POST}</p>{PS}", stating(WHOLE)),
    "the lead shown as a summary": page(f"{H1}<h2 class=summary>{A}</h2><div class=u2>{REST}</div>", stating(WHOLE)),
    "paragraphs set as headings": page(f"{H1}<div class=u2>{each('<h3>{}</h3>')}</div>"),
    "a picture beside the lead": page(
        f"{H1}<div class=u2><div><img src=a>{A}</div>{each('<div>{}</div>', TEXTS[1:])}</div>"
    ),
    "captions among the paragraphs": page(
        f'{H1}<div class=u2><p><img src=a alt="{CAPTION}"></p><p>{CAPTION}</p><p>{A}</p>'
        f"<img src=b><p class=u3>{POST}</p>{REST}</div>"
    ),
    "links among the paragraphs": page(
        f"{H1}<div class=u2><p>{A} <b>पाहा: </b><a href=/n>{TITLES[0]}</a></p><p><a href=/n><b>{TEASER}</b></a></p>"
        f"{REST}<p><a href=/a>पुणे</a>, <a href=/b>मुंबई</a> आणि <a href=/c>देश</a>: {APPEAL}</p>"
        "<p><b>Web Title:</b> Water cut in the city as the dam runs low</p></div>"
    ),
    "the lead twice, once cut short": page(f"{H1}<div class=u2><p>{A[:70]}...</p>{PS}</div>"),
    "read more in mid-sentence": page(
        f'{H1}<div class=u2><p>{A[:30]}<span>...</span><span style="display:none">{A[30:]}</span></p>{REST}</div>'
    ),
    "a box inside a paragraph": page(f"{H1}<div class=u2><p>{A[:25]}<div class=u4></div>{A[25:]}</p>{REST}</div>"),
    "a tooltip": page(H1 + PS.replace("महापालिकेने", f"<span>महापालिकेने<span class=tooltip>{BIO}</span></span>")),
    "numbered boxes": page(
        H1 + "".join(f'<div class="part part-{n}f"><p>{text}</p></div>' for n, text in enumerate(TEXTS))
    ),
    "pasted from Word and Facebook": page(
        f"{H1}<div class=v1><p>{A}</p><img src=a><p class=MsoNormal>{B}</p><p>{C}</p>"
        f'<div class="x1abcde xat24cr"><div>{D}</div></div><div class="x1abcde x9f61zq"><div>{E}</div></div></div>'
    ),
    "a quotation in its own box": page(
        f"{H1}<div><div class=el><p>{A}</p></div><div class='el quote'><blockquote>{B}</blockquote></div>"
        f"{each('<div class=el><p>{}</p></div>', TEXTS[2:])}</div>"
    ),
    "the end inside a paywall's box": page(
        f"{H1}<div>{each(CARD, TEXTS[:4])}<div id=wall>{CARD.format(E)}</div></div>"
    ),
    "an advertisement's box left open": page(
        f"{H1}<div class=v1>{each('<p>{}</p>', TEXTS[:3])}<div class=ad-slot><ins></ins><p>{D}</p><p>{E}</p></div>"
    ),
    "stated, in a box for subscribers": page(
        f"{H1}<div class=v1>{each('<p>{}</p>', TEXTS[:4])}<div class=subscribe-only><p>{E}</p></div></div>",
        stating(WHOLE),
    ),
    "slides under a lead": page(
        f"{H1}<div class=v1><p>{A}</p></div>"
        + each("<div class=v2><div><img src=a><span>2/5</span></div><p>{}</p></div>", TEXTS[1:])
    ),
    "teasers and comments with pictures": page(
        f"{H1}<div class=v1>{PS}</div><div class=v2>"
        + each(f"<div class=v3><a href=/n><img src=a></a><h4>{TITLES[0]}</h4><p>{{}}</p></div>", [TEASER, BIO, ABOUT])
        + f"</div><div class=v4>{each('<div class=v5><img src=a><b>वाचक</b><p>{}</p></div>', [POST, ABOUT, BIO])}</div>"
    ),
    "titles with stops in a widget": page(
        f"{H1}<div class=v1>{each('<p>{}</p>', TEXTS[:2])}<ul>{each('<li><img src=a>{}.</li>', TITLES[::2])}</ul>"
        f"{each('<p>{}</p>', TEXTS[2:])}<div class=v2>{each('<p>{}.</p>', TITLES[::2])}</div></div>"
    ),
    "live, by the hours since": page(
        f"{H1}<div class=v1><p>{A}</p></div><div>"
        + each("<div class=v2><span>2 तासांपूर्वी</span><p>{}</p></div>", TEXTS[1:])
        + "</div>"
    ),
    "live, with the time run in": page(H1 + each("<div class=v2><time>10:30 AM</time>{}</div>")),
    "comments with times": page(
        f"{H1}<div class=v1><p>{A} {B}</p><p>{C} {D} {E}</p></div><div>"
        + "".join(
            f"<div class=v2><b>वाचक {n}</b><div>9:1{n} am</div><p>{COMMENT.format(n)}</p></div>" for n in range(3)
        )
        + "</div>"
    ),
    "posts from other networks": page(
        f"{H1}<div class=v1><p>{A}</p><blockquote><p>{POST}</p><a href=https://www.threads.net/@a/post/1>View</a>"
        f"</blockquote><p>{B}</p><div class=v2><p>{COMMENT.format(2)}</p><p>Daily (@daily) 3 March 2026</p></div>"
        f"<p>{C}</p><p>{CAPTION} <a href=https://twitter.com/hashtag/a>#water</a></p>"
        f"<p>— Daily (@daily) March 3, 2026</p><p>{D}</p><p>{E}</p></div>"
    ),
    "a post longer than any paragraph": page(
        f"{H1}<div class=v1><p>{A}</p>{TWEET.replace(POST, f'{POST} {ABOUT} {TEASER}')}{REST}</div>"
    ),
    "labelled links": page(
        f"{H1}<div class=v1><p>{A} (पाहा: <a href=/n>{TITLES[0]}</a>)</p><p>आणखी :</p><p><a href=/n>{TITLES[1]}</a></p>"
        f"<p>{B}</p><p><a href=/n>पाहा- {TITLES[2]}.</a></p>{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "links that are the story's own": page(
        f"{H1}<div class=v1><p>{A}</p><p><a href=https://blog.whatsapp.com/a>{B[:8]}</a>{B[8:]}</p><p>{C}</p><p>{D}</p>"
        f"<p>{' '.join(f'<a href=/topic/{word}>{word}</a>' for word in E.split()[:3])} {E.split(' ', 3)[3]}</p></div>"
    ),
    "cut into two articles": page(
        f"<article>{H1}{each('<p>{}</p>', TEXTS[:3])}</article><article><p>{D}</p><p>{E}</p></article>"
    ),
    "a note at the end": page(f"{H1}<div class=v1>{PS}<p>({BIO})</p></div>"),
    "English furniture": page(
        f"{H1}<div class=v1><p>{A}</p><p>Advertisement - Scroll to continue reading the story</p>{REST}"
        "<p>Subscribe to get the latest posts sent to your email.</p></div>"
    ),
    "times parted by a bar": page(
        f"<article>{H1}<p>अपडेट: 3 मार्च 2026 | सकाळी 9.15 वाजता</p><p>March 3, 2026 | 9:15 am.</p>{PS}</article>"
    ),
    "captions with no name": page(
        f"<article>{H1}<div class=v1><img src=a></div><div class=v2>{CAPTION}</div><p>{A}</p>"
        f"<p style='text-align: center'><img src=b><br>{POST}</p>{REST}</article>"
    ),
    "highlighted words": page(
        f"{H1}<div class=v1><p>{SENTENCES[0]} <span class=highlights>{SENTENCES[1]}</span></p>"
        f"<p><span class=caption>{B[:8]}</span>{B[8:]}</p>{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "a digest above": page(f"{H1}<div class=v1><ul><li>{POST}</li></ul></div><div class=v2>{PS}</div>"),
    "the site's own tags": page(
        f"{H1}<x-by>By Desk</x-by><x-body><template shadowrootmode=open>{each('<x-p>{}</x-p>')}</template></x-body>"
    ),
    "an English title": "<title>Water cut in the city | Daily</title>"
    f"<h2>{HEADLINE}</h2><ul>{each('<li><a href=/s>{}</a></li>', 'FXW')}</ul><div class=v1>{PS}</div>",
    "stated with WordPress's codes": page(
        f"{H1}<div id=app></div>", stating(f'[caption id="a"] {CAPTION}[/caption]' + "\\r\\n".join(TEXTS))
    ),
    "pasted from mail, in a box named as an advertisement": page(
        f"{H1}<div class=v1><p>{A}</p><p>{B}</p>"
        f"<div class='adn ads'><div class=gs><div>{C}</div><div>{D}</div></div></div>"
        f"<div class=ads><p>{POST} {CAPTION}</p><a href=/buy>घ्या</a></div><p>{E}</p></div>"
    ),
    "a quotation beside its speaker's picture": page(
        f"{H1}<div class=v1><p>{A}</p><div class=v2><img src=a><blockquote>{B}</blockquote></div>"
        f"{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "bare text under a picture, among paragraphs": page(
        f"{H1}<div class=v1><p>{A}</p><img src=a>{B}{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "a stack of notes and appeals": page(
        f"{H1}<div class=v1>{PS}<p>({BIO})</p><p>आमच्या समूहात सामील होण्यासाठी या दुव्यावर क्लिक करा.</p>"
        f"<p><b>टीप :</b> {ABOUT} {APPEAL}</p><p>दैनिकासाठी वार्ता विभागाने तयार करून प्रकाशित केले</p></div>"
    ),
    "other stories at the end, in the story's own paragraphs": page(
        f"{H1}<div class=v1>{PS}<p><b>ही घडामोडही जाणून घ्या...</b></p>"
        + each(f"<p><b>{TITLES[0]}</b></p><img src=a><p>{{}} <a href=/n>वाचा सविस्तर</a></p>", [TEASER, ABOUT])
        + "</div>"
    ),
    "a link to read on after a paragraph": page(f"{H1}<div class=v1><p>{A} <a href=/n>संपूर्ण वृत्त...</a></p>{REST}</div>"),
    "a standfirst in the headline's box": page(f"<div class=v1>{H1}<p>{POST}</p></div><div class=v2>{PS}</div>"),
    "a standfirst above the opening that is stated": page(
        f"{H1}<div class=v1><p>{POST} {CAPTION}</p></div><div class=v2>{PS}</div>", stating(A[:65] + "...")
    ),
    "a caption with no stop": page(
        f"{H1}<div class=v1><img src=a><p class=v2>{CAPTION[:-1]}</p>{PS}<p><img src=b>{POST[:-1]}</p></div>"
    ),
    "comments under a name, a place and a time": page(
        f"{H1}<div class=v1><p>{A} {B}</p><p>{C} {D} {E}</p></div><div>"
        + each(f"<div class=v2><p>राम काळे - पुणे</p><p>9:1{{0}} am</p><p>{COMMENT.format('{0}')}</p></div>", range(4))
        + "</div>"
    ),
    "a hash that begins like an advertisement's name": page(
        f"{H1}<div class=v1><p>{A}</p><p class=ad3c7f>{B}</p>{each('<p>{}</p>', TEXTS[2:])}</div>"
    ),
    "sections that the stated body stops before": page(
        f"{H1}<div class=v1><p>{A}</p><p>{B}</p>"
        + each("<section><img src=a><div class=v2><h2>नवे नियम</h2><p>{}</p></div></section>", [C, f"{D} {E}"])
        + "</div>",
        stating(f"{A} {B}"),
    ),
    "a stated paragraph that is named a summary": page(
        f"{H1}<div class=v1><p>{A}</p><div class=summary><p>{B}</p></div>{each('<p>{}</p>', TEXTS[2:])}</div>",
        stating(WHOLE),
    ),
    "a gallery under a long introduction": page(
        f"{H1}<div class=v1><p>{A} {B}</p></div>"
        + each("<figure><img src=a><figcaption><div>(2 / 5)</div><p>{}</p>PTI</figcaption></figure>", TEXTS[2:])
    ),
    "a video's title above a note": page(
        f"{H1}<div class=v1>{PS}<p><b>VIDEO: {TITLES[1]}</b></p><iframe src=v></iframe><p>({BIO})</p></div>"
    ),
    "two halves, wrapped differently": page(
        f"{H1}<div class=v1><div class=el><p>{A}</p></div></div><div class=v2><a href=/n>{TITLES[0]}</a></div>"
        f"<div class=v3><div class=el><p>{B}</p></div><div class=el><p>{C}</p><p>{D} {E}</p></div></div>"
    ),
    "breadcrumbs under the story": page(f"<div class=v2>{H1}</div><div class=v1>{PS}<p>घर / पुणे / {HEADLINE}</p></div>"),
    "stated, cut short": page(f'{H1}<div class="t1">{PS}</div>', stating(WHOLE[:150] + "...")),
    "stated, run together": page(f'{H1}<div class="t1">{PS}</div>', stating("".join(SENTENCES))),
    "stated, with junk": page(
        f'{H1}<div class="t1"><figure><img src=a><figcaption>{CAPTION}</figcaption></figure><p>{A}</p>{TWEET}'
        f'<p>वाचा: <a href="/n">{TITLES[0]}</a></p>{each("<p>{}</p>", TEXTS[1:])}</div>',
        stating(f"{CAPTION}&nbsp;{A} {POST} वाचा: {TITLES[0]} {B}{C}{D}{E} window.ads.push(); {APPEAL}"),
    ),
    "stated, of another story": page(
        f'{H1}<div class="t1">{PS}</div>', stating(f"{TEASER} {ABOUT}", headline=TITLES[0])
    ),
    "stated, and not shown": page(f'{H1}<div id="app">लोड होत आहे...</div>', stating(escape(PS))),
    "stated, and half shown": page(f'{H1}<div class="t1"><p>{A}</p><p>{B} {C[:25]}…</p></div>', stating(WHOLE)),
    "stated in broken JSON": page(
        f'{H1}<div id="app"></div>', stating(WHOLE, author="@").replace('"@"', '"The "City" Desk",')
    ),
}

URL = "https://www.daily.example/water-cut"
ORIGIN = (
    f'<link rel=canonical href="{URL}"><meta property=og:site_name content="&lt;b&gt;Daily&lt;/b&gt;">'
    '<meta property=article:published_time content="2026-03-03T09:15:00+05:30">'
)
WITH_ORIGIN = SITES["WordPress"].replace("</head>", f"{ORIGIN}</head>")
