"""Progress and warnings."""

import sys
import warnings
from collections.abc import Iterable

from .errors import ChutesWarning

_ERASER = "\r" + " " * 79 + "\r"


def show_progress(line: str | None) -> None:
    """Draws over the last line, in a terminal or a notebook. None erases it."""
    if sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules):
        sys.stderr.write(_ERASER if line is None else "\r" + line)
        sys.stderr.flush()


def show_nothing(line: str | None) -> None:
    """In place of `show_progress`."""


def warn_of(messages: Iterable[str], quiet: bool) -> None:
    """Blames the line that called one of the package's functions."""
    for message in () if quiet else messages:
        warnings.warn(message, ChutesWarning, stacklevel=4)
