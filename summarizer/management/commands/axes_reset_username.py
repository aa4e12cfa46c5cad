from summarizer.management.commands import unlock


class Command(unlock.Command):
    """The earlier name of `unlock`."""
