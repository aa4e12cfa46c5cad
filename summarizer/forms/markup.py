"""A file's roles and origin, carried through a preview, which sends back only text."""

from dataclasses import astuple, replace

from django.core import signing

from summarizer.engine import Role
from summarizer.formats import Copy, Origin
from summarizer.formats.roles import carry_roles, roles_by_line, with_line_roles

_SIGNER = signing.Signer(salt="preview")


def packed(copy: Copy) -> str:
    has_markup = copy.roles or copy.origin
    return _SIGNER.sign_object([roles_by_line(copy), astuple(copy.origin)], compress=True) if has_markup else ""


def unpacked(markup: str, shown: Copy, sent_back: Copy) -> Copy:
    """`shown` is the previewed text read afresh, and `sent_back` is the same with the editor's corrections."""
    try:
        roles, origin = _SIGNER.unsign_object(markup)
    except signing.BadSignature:
        return sent_back
    shown = with_line_roles(shown, [role and Role(role) for role in roles])
    return replace(sent_back, roles=carry_roles(shown.text, shown.roles, sent_back.text), origin=Origin(*origin))
