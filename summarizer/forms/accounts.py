from django import forms
from django.utils.translation import gettext_lazy as _

from summarizer.forms.fields import Form, version_field
from summarizer.models import Desk

_NEW_PASSWORD = forms.PasswordInput({"autocomplete": "new-password"})


class NameForm(Form):
    name = forms.CharField(label=_("Name"), max_length=100)


class AccountForm(Form):
    username = forms.CharField(label=_("Name"), max_length=150)
    password = forms.CharField(label=_("Password"), strip=False, widget=_NEW_PASSWORD)


class MemberForm(Form):
    desks = forms.ModelMultipleChoiceField(
        Desk.objects.all(), label=_("Desks"), required=False, widget=forms.CheckboxSelectMultiple
    )
    is_administrator = forms.BooleanField(label=_("Administrator"), required=False)
    is_active = forms.BooleanField(label=_("May sign in"), required=False)
    password = forms.CharField(
        label=_("New password, if it is to change"), required=False, strip=False, widget=_NEW_PASSWORD
    )
    version = version_field()
