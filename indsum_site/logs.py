import logging
import re
import traceback
from typing import Any


class TextlessFormatter(logging.Formatter):
    """Logs where an exception arose and its type. Its message is left out, since it may quote an article."""

    def format(self, record: logging.LogRecord) -> str:
        # runserver quotes a failed request, whose query may hold the access key or the words searched for.
        return re.sub(r"\?\S+(?= HTTP/)", "", super().format(record))

    def formatException(self, ei: Any) -> str:
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + kind.__name__
