"""Refusals that several readers share."""

from summarizer.engine.messages import InputError


class NotOneArticleError(InputError):
    pass


def damaged_file() -> InputError:
    return InputError("The file is damaged or incomplete. Save or download it again.")


def locked_file() -> InputError:
    return InputError("The file is locked with a password. Save a copy without the password.")


def not_one_article() -> InputError:
    return NotOneArticleError("This is a table, not one article. Import it as a collection.")


def unreadable_file(error: OSError) -> InputError:
    return InputError("The file cannot be read: %(cause)s.", cause=error.strerror)
