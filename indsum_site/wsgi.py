"""For gunicorn and other WSGI servers. Where they listen is unknown here, so everything needs sign-in."""

import os

from django.core.wsgi import get_wsgi_application

from summarizer.exposure import exposed

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "indsum_site.settings")
application = exposed(get_wsgi_application())
