from rq import SimpleWorker


class Worker(SimpleWorker):
    """RQ's usual worker forks for each task, and would load the word lists each time."""

    def subscribe(self) -> None:
        """IndSum sends workers no commands, and RQ's listener for them can hold up a shutdown for a minute."""
