"""Names that go into messages as `Message(name)`, listed so that makemessages keeps them in our catalogues.

They come from data files, Unicode and the models, where makemessages cannot see them. Nothing imports this file.
"""

from django.utils.translation import gettext_noop

# Languages
gettext_noop("Punjabi")
gettext_noop("Marathi")
gettext_noop("Hindi")
gettext_noop("Bengali")
gettext_noop("Gujarati")
gettext_noop("Kannada")
gettext_noop("Tamil")
gettext_noop("Telugu")
gettext_noop("English")
gettext_noop("Nepali")
gettext_noop("Konkani")
gettext_noop("Sanskrit")
gettext_noop("Assamese")

# Scripts, by the first word of their letters' Unicode names. A rarer one keeps that word.
gettext_noop("Gurmukhi")
gettext_noop("Devanagari")
gettext_noop("Latin")
gettext_noop("Malayalam")
gettext_noop("Oriya")
gettext_noop("Sinhala")
gettext_noop("Tibetan")
gettext_noop("Meetei")
gettext_noop("Myanmar")
gettext_noop("Thai")
gettext_noop("Cyrillic")
gettext_noop("Greek")
gettext_noop("Hebrew")
gettext_noop("Cjk")
gettext_noop("Hiragana")
gettext_noop("Katakana")
gettext_noop("Hangul")

# What the API looks up by id
gettext_noop("api token")
gettext_noop("article")
gettext_noop("batch")
gettext_noop("bulletin")
gettext_noop("collection")
gettext_noop("edition")
gettext_noop("judgement")
gettext_noop("profile")
gettext_noop("question")
gettext_noop("reference summary")
gettext_noop("revision")
gettext_noop("slot")
gettext_noop("story")
gettext_noop("summary")
gettext_noop("trial")
gettext_noop("upload")
