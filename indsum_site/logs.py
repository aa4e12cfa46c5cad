import logging
import traceback
from typing import Any


class TextlessFormatter(logging.Formatter):
    """Logs where an exception arose and its type. Its message is left out, since it may quote an article."""

    def formatException(self, ei: Any) -> str:
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + kind.__name__
