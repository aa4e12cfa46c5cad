"""A tale and a report, written for these tests."""

TALE = """ਘੁਮਿਆਰ ਦਾ ਖੋਤਾ

ਲੇਖਕ: ਪਿੰਡ ਦੀ ਲੋਕ ਕਥਾ

"ਕਿੰਨੇ ਦਾ ਦਿੱਤਾ? ਸੱਚ ਦੱਸੀਂ। ਮੇਰੇ ਕੋਲ ਬਹੁਤੇ ਪੈਸੇ ਨਹੀਂ," ਇੱਕ ਗਾਹਕ ਨੇ ਪੁੱਛਿਆ।

ਰੁਲਦੂ ਘੁਮਿਆਰ ਆਪਣੇ ਬੁੱਢੇ ਖੋਤੇ ਨਾਲ ਨਹਿਰ ਦੇ ਕੰਢੇ ਰਹਿੰਦਾ ਸੀ। ਮੌਸਮ ਠੰਢਾ ਸੀ। ਰੁਲਦੂ ਹਰ ਸਵੇਰ ਖੋਤੇ ਉੱਤੇ ਘੜੇ ਲੱਦ ਕੇ ਮੰਡੀ ਜਾਂਦਾ ਸੀ।

"ਇਹ ਹੁਣ ਕਿਸੇ ਕੰਮ ਦਾ ਨਹੀਂ। ਇਹਨੂੰ ਵੇਚ ਦੇ। ਨਵਾਂ ਲੈ ਆ," ਗੁਆਂਢੀ ਨੇ ਕਿਹਾ।

"ਸੱਚੀਂ?"

ਇੱਕ ਦਿਨ ਰੁਲਦੂ ਨੇ ਖੋਤਾ ਇੱਕ ਵਪਾਰੀ ਨੂੰ ਵੇਚ ਦਿੱਤਾ। ਉਹ ਸਾਰੀ ਰਾਤ ਸੌਂ ਨਾ ਸਕਿਆ। ਬਾਹਰ ਹਵਾ ਚੱਲਦੀ ਰਹੀ।

ਸਾਉਣ ਵਿੱਚ ਨਹਿਰ ਟੁੱਟ ਗਈ ਅਤੇ ਰੁਲਦੂ ਦਾ ਘਰ ਪਾਣੀ ਵਿੱਚ ਘਿਰ ਗਿਆ। ਖੋਤਾ ਰੱਸਾ ਤੁੜਾ ਕੇ ਆਇਆ ਅਤੇ ਰੁਲਦੂ ਨੂੰ ਪਾਣੀ ਵਿੱਚੋਂ ਕੱਢ ਲਿਆਇਆ।

ਉਸ ਦਿਨ ਤੋਂ ਰੁਲਦੂ ਨੇ ਖੋਤੇ ਨੂੰ ਕਦੇ ਆਪਣੇ ਤੋਂ ਦੂਰ ਨਾ ਕੀਤਾ।

ਪੰਜਾਬੀ ਅਨੁਵਾਦ: ਪਿੰਡ ਦੀ ਸਾਹਿਤ ਸਭਾ

ਇਹ ਕਹਾਣੀ ਪਹਿਲਾਂ ਸਭਾ ਦੇ ਰਸਾਲੇ ਵਿੱਚ ਛਪੀ ਸੀ।

ਹਵਾਲੇ:

ਸਾਹਿਤ ਸਭਾ (2011) ਨਹਿਰ ਦੀਆਂ ਬਾਤਾਂ (ਬਠਿੰਡਾ: ਸਭਾ ਪ੍ਰੈੱਸ)
"""

SECTIONS = {"1. Wells": 6, "2. Canals": 18, "3. Tanks": 6}  # with the number of sentences in each
_VILLAGES = ("north", "south", "east", "west", "upper", "lower")
_FINDINGS = (
    "The survey counted {n} {things} in the {village} villages during the dry season.",
    "Farmers of the {village} block spent {n} days on repairs to their {things} last year.",
    "Silt has closed {n} of the {things} that the {village} council maintains.",
)


def _section(heading, size):
    things = heading.split()[1].lower()
    sentences = (_FINDINGS[n // 6].format(n=11 + n, things=things, village=_VILLAGES[n % 6]) for n in range(size))
    return f"{heading}\n\n{' '.join(sentences)}"


FRONT = """Published by: District Water Office

© 2020 District Water Office. All rights reserved.

Contents

Preface ..... 2
1. Wells ..... 3
2. Canals ..... 5
3. Tanks ..... 9
References ..... 11

Preface

This survey of wells, canals and tanks took two years. We thank the clerks who kept its registers."""
BACK = """References

1. Water Office (2015) Wells of the District.
2. Water Office (2018) Canals and Tanks.

Index

canals, 5, 7
silt, 6
wells, 3"""
BODY = "\n\n".join(_section(*section) for section in SECTIONS.items())
REPORT = f"Water in the District\n\n{FRONT}\n\n{BODY}\n\n{BACK}"
