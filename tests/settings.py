"""The real settings, on a data folder of their own."""

import atexit
import os
import shutil
import tempfile

os.environ["INDSUM_DATA_DIR"] = tempfile.mkdtemp(prefix="indsum-tests-")
atexit.register(shutil.rmtree, os.environ["INDSUM_DATA_DIR"], ignore_errors=True)
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop running

from indsum_site.settings import *
from indsum_site.settings import DATA_DIR, DATABASES

# A file and not memory, so that threads and workers meet the database as they do in use.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
