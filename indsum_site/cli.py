"""The `indsum` command. Three commands work on files, without Django; every other is passed on to it."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper

_FILE_COMMANDS = ("summarize", "evaluate", "train")
_HELP = """\
usage: indsum COMMAND [options]

Short extracts of Punjabi, Marathi and other Indian-language articles.

On files:
  summarize   Summarise documents, links, tables or folders
  evaluate    Compare every method with people's summaries
  train       Fit a profile to people's summaries

The app:
  serve       Run the app, and open it in a browser
  worker      Work on batches
  adduser     Make an account
  unlock      Let an editor in after too many wrong passwords
  upgrade     Bring the database up to this version
  backup      Save everything to one file
  restore     Read a backup into the database

`indsum COMMAND --help` gives a command's options, and `indsum --version` the version.
Django's commands work too, such as `indsum check --deploy` and `indsum changepassword NAME`."""

# What a shell reports for a program that these signals ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would complain
        status = _PIPE_CLOSED
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    match arguments:
        case [] | ["help"] | ["-h" | "--help", *_]:
            print(_HELP)
        case ["--version" | "version", *_]:
            from importlib.metadata import version

            print(f"indsum {version('indsum')}")
        case ["help", command] if command in _FILE_COMMANDS:
            return _run_on_files(command, ["--help"])
        case [command, *options] if command in _FILE_COMMANDS:
            return _run_on_files(command, options)
        case ["summarise", *options]:
            return _run_on_files("summarize", options)
        case _:
            return _pass_to_django(arguments)
    return 0


def _run_on_files(command: str, arguments: list[str]) -> int:
    from summarizer.cli.console import say
    from summarizer.engine import InputError

    try:
        status: int = import_module(f"summarizer.cli.{command}").run(arguments)
    except BrokenPipeError:
        raise
    except InputError as error:
        say(str(error))
        return 1
    except OSError as error:  # the readers refuse their own, so this is a result that cannot be written
        say(f"The result cannot be written: {error.strerror or error}.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _pass_to_django(arguments: list[str]) -> int:
    from difflib import get_close_matches
    from unicodedata import normalize

    # Django would make the data folder before it found the mistake, and knows nothing of the file commands.
    meant = get_close_matches(arguments[0], _FILE_COMMANDS, cutoff=0.7)
    if meant or not arguments[0].isidentifier():
        hint = f"Did you mean {meant[0]}?" if meant else "`indsum --help` lists them."
        print(f"indsum: There is no command “{arguments[0]}”. {hint}", file=sys.stderr)
        return 2
    from django.core.management import execute_from_command_line

    if arguments[0] == "changepassword":  # it looks for a name as typed, but Django stores ਸ਼ as two code points
        arguments = [normalize("NFKC", argument) for argument in arguments]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "indsum_site.settings")
    execute_from_command_line(["indsum", *arguments])
    return 0
