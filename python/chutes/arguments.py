"""A call's arguments, as flags and board files."""

import difflib
import numbers
import os
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from .board import Board, refuse_series_of_misses, text_of
from .errors import Error
from .fields import BoardFields
from .game import Game, Start, start_of
from .messages import progress_line, show_nothing
from .result import Result
from .signatures import SIGNATURES, Signature
from .values import value_text

Number: TypeAlias = float | Fraction | np.integer[Any] | np.floating[Any] | str
Items: TypeAlias = Number | Iterable[Any]
Path: TypeAlias = str | os.PathLike[str]
Boards: TypeAlias = Path | Board | Game | BoardFields | Result | Iterable["Boards"]


class Call(NamedTuple):
    name: str
    flags: list[tuple[bytes, bytes]]
    sources: list[tuple[bytes, str | None]] | Start
    quiet: bool
    config: bytes = b""

    @property
    def show(self) -> Callable[[str | None], None]:
        return show_nothing if self.quiet else progress_line()


def _encoded(text: str | os.PathLike[str]) -> bytes:
    try:
        encoded = os.fsencode(text)
    except UnicodeError as error:
        raise Error(f"{text!r} is not valid text") from error
    if b"\0" in encoded:
        raise Error(f"{text!r} holds a zero byte")
    return encoded


def _each_board(given: Any) -> Iterable[Path | Board]:
    if isinstance(given, str | os.PathLike | Board):
        yield given
    elif isinstance(given, Game):
        raise Error("a Game is given alone, and not in a list")
    elif isinstance(given, BoardFields):
        yield given.to_board()
    elif isinstance(given, Result) and (boards := given.to_boards()):
        yield from boards
    elif isinstance(given, Iterable) and not isinstance(given, Mapping | bytes):
        for item in given:
            yield from _each_board(item)
    else:
        raise Error(f"a board is a name, a path or a Board(30, {{3: 22}}), not {type(given).__name__}")


def _sources(given: Any) -> list[tuple[bytes, str | None]]:
    """Boards that follow one another, and have the same rules, are one text."""
    sources: list[tuple[bytes, str | None]] = []
    for rules, run in groupby(
        _each_board(given), lambda board: board.rules if isinstance(board, Board) else None
    ):
        if rules is None:
            sources += [(_encoded(path), None) for path in run if not isinstance(path, Board)]
        else:
            boards = [board for board in run if isinstance(board, Board)]
            sources.append((b"Board" if len(boards) == 1 else b"Boards", text_of(boards)))
    if not sources:
        raise Error("the list of boards is empty")
    return sources


def _unknown_keyword(name: str, signature: Signature) -> Error:
    if any(name in other.options for other in SIGNATURES.values()):
        return Error(f"{name!r} does not apply to {signature.name}")
    nearest = difflib.get_close_matches(name, signature.options, n=1)
    return Error(f"unknown keyword {name!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else ""))


def _flags(signature: Signature, given: dict[str, Any]) -> list[tuple[bytes, bytes]]:
    return [
        (signature.options[name].flag.encode(), _encoded(value_text(value, signature.options[name])))
        for name, value in given.items()
    ]


def call_of(signature: Signature, first: Any, keywords: dict[str, Any]) -> Call:
    """A keyword that is None is not given."""
    given = {name: value for name, value in keywords.items() if value is not None}
    for name in keywords:
        if name not in signature.options:
            raise _unknown_keyword(name, signature)
    refuse_series_of_misses(given.get("miss"))
    if signature.first == "config":
        if not isinstance(first, str | os.PathLike):
            raise Error("run needs the path of an experiment file")
        return Call(signature.name, _flags(signature, given), [], bool(given.get("quiet")), _encoded(first))
    is_size = isinstance(first, numbers.Number) or (
        isinstance(first, str) and signature.first == "size" and re.fullmatch(r"\d+( ?[xX] ?\d+)?", first)
    )
    boards = given.pop("from_", None)
    if first is not None and "size" in signature.options and (is_size or not signature.takes_boards):
        if given.setdefault("size", first) is not first:
            raise Error("the size is given twice", ["size"])
    elif first is not None:
        if boards is not None:
            raise Error("the board is given twice", ["from"])
        boards = first
    elif not signature.first_is_optional:
        raise Error(f"{signature.name} needs its {signature.first}")
    sources: list[tuple[bytes, str | None]] | Start = []
    if boards is not None:
        sources = start_of(boards, given, signature.options) if isinstance(boards, Game) else _sources(boards)
    return Call(signature.name, _flags(signature, given), sources, bool(given.get("quiet")))
