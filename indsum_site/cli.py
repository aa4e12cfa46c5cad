"""The `indsum` command."""

import os
import sys


def main() -> None:
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "indsum_site.settings")
    execute_from_command_line(["indsum", *sys.argv[1:]])
