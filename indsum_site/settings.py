"""All settings, read from INDSUM_* variables. docs/deployment.md lists each with its default."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF

from indsum_site import variables
from indsum_site.data_folder import data_folder, private_file, stored_secret

DATA_DIR = data_folder()
# A wheel carries the templates, static files and samples inside the package.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

DEBUG = variables.switch("DEBUG", False)
SECRET_KEY = variables.text("SECRET_KEY") or stored_secret(DATA_DIR / "secret_key", 50)
ACCESS_KEY = stored_secret(DATA_DIR / "access_key", 32)

_LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_HOSTS = [host for host in variables.hosts("ALLOWED_HOSTS") if host not in _LOOPBACK_HOSTS]
ALLOWED_HOSTS = _LOOPBACK_HOSTS + PUBLIC_HOSTS
# None unless stated: where no proxy writes X-Forwarded-For, a visitor could write a new address for each guess.
PROXIES = variables.number("PROXIES", 0, least=0, most=10)

if variables.switch("HTTPS", bool(PUBLIC_HOSTS)):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^health/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
    }
}

INSTALLED_APPS = [
    "indsum_site.admin_site.Config",
    "django.contrib.auth",
    "django_tasks_db",
    "summarizer",  # after the apps whose admin pages it removes, and before staticfiles, whose runserver it replaces
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "django_tasks",
    "ninja",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "summarizer.views.waiting.take_turns",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "summarizer.views.access.DeskMiddleware",  # before CSRF, which reads the body: a stranger's upload is not read
    "django.middleware.csrf.CsrfViewMiddleware",
    "summarizer.views.signing_in.PassMiddleware",
    "summarizer.views.stamps.StampMiddleware",
]

ROOT_URLCONF = "indsum_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "summarizer.views.template_filters"],
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# Served straight from their folders, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_DATABASE = variables.postgresql("DATABASE_URL") or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": private_file(DATA_DIR / "indsum.sqlite3"),
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        "timeout": 30,
        # Without it, a transaction that reads and then writes fails at once when another is writing.
        "transaction_mode": "IMMEDIATE",
    },
}
DATABASES: dict[str, Any] = {"default": _DATABASE | {"CONN_MAX_AGE": 300, "CONN_HEALTH_CHECKS": True}}

REDIS_URL = variables.redis_url("REDIS_URL")
if REDIS_URL:
    INSTALLED_APPS += ["django_rq", "django_tasks_rq"]
    TASKS = {"default": {"BACKEND": "django_tasks_rq.RQBackend"}}
    RQ_QUEUES = {"default": {"URL": REDIS_URL, "DEFAULT_TIMEOUT": -1}}
    RQ_SHOW_ADMIN_LINK = False
    # Its migrations serve only its dashboard, and write to the live database even when a backup is being migrated.
    MIGRATION_MODULES = {"django_rq": None}
else:
    TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
# How long after a worker dies its share of a batch is taken up again.
BATCH_LEASE = timedelta(seconds=variables.number("BATCH_LEASE_SECONDS", 15, most=3600))

CSRF_FAILURE_VIEW = "summarizer.views.errors.stale_form"
FORM_RENDERER = "summarizer.forms.fields.Renderer"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "paste"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
API_REQUESTS_PER_MINUTE = variables.number("API_REQUESTS_PER_MINUTE", 600, most=1_000_000_000)

# A form-encoded Indic letter is nine bytes, and an article may have a million.
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50_000  # a reference marked by clicking sends one a sentence

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pa", "ਪੰਜਾਬੀ"), ("mr", "मराठी")]
LOCALE_PATHS = [_PACKAGE.parent / "summarizer" / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = variables.time_zone("TIME_ZONE", "Asia/Kolkata")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "indsum_site.logs.TextlessFormatter", "fmt": "%(asctime)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "level": "WARNING"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        # These quote the documents that they read.
        **{name: {"level": "CRITICAL"} for name in ("charset_normalizer", "pdfminer")},
    },
}
