"""What goes wrong."""

from collections.abc import Sequence


class Error(ValueError):
    """Bad input, or a job past a limit, with the program's message.

    `options` are the flags to blame. `file` and `line` are "" and 0 unless the cause lies in a file.
    """

    def __init__(self, message: str, options: Sequence[str] = (), file: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.options = list(options)
        self.file = file
        self.line = line


class ChutesWarning(UserWarning):
    """One of the program's warnings. A result lists them too, in `warnings`."""
