"""Progress and warnings."""

import sys
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from .errors import ChutesWarning

_ERASER = "\r" + " " * 79 + "\r"


def _show_in_a_terminal(line: str | None) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        sys.stderr.write(_ERASER if line is None else "\r" + line)
        sys.stderr.flush()


class _NotebookLine:
    """One output that is updated in place. What is written to a stream would stay in the notebook."""

    def __init__(self) -> None:
        self._output: Any = None

    def __call__(self, line: str | None) -> None:
        bundle = {"text/plain": line or ""}
        if self._output is None:
            self._output = sys.modules["IPython.display"].display(bundle, raw=True, display_id=True)
        else:
            self._output.update(bundle, raw=True)


def progress_line() -> Callable[[str | None], None]:
    """For one call. Each line that it is given replaces the last, and None erases it."""
    in_a_notebook = "ipykernel" in sys.modules and "IPython.display" in sys.modules
    return _NotebookLine() if in_a_notebook else _show_in_a_terminal


def show_nothing(line: str | None) -> None:
    """In place of a `progress_line`."""


def warn_of(messages: Iterable[str], quiet: bool) -> None:
    """Blames the line that called one of the package's functions."""
    for message in () if quiet else messages:
        warnings.warn(message, ChutesWarning, stacklevel=4)
