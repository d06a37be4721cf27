"""Python's values, as the text that the option table reads."""

import difflib
import numbers
import os
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from .board import Board, refuse_series_of_misses
from .errors import Error
from .fields import BoardFields
from .messages import show_nothing, show_progress
from .result import Result
from .signatures import SIGNATURES, Option, Signature

Number: TypeAlias = float | Fraction | np.integer[Any] | np.floating[Any] | str
Items: TypeAlias = Number | Iterable[Any]
Path: TypeAlias = str | os.PathLike[str]
Boards: TypeAlias = Path | Board | BoardFields | Result | Iterable["Boards"]


class Call(NamedTuple):
    name: str
    flags: list[tuple[bytes, bytes]]
    sources: list[tuple[bytes, str | None]]
    quiet: bool

    @property
    def show(self) -> Callable[[str | None], None]:
        return show_nothing if self.quiet else show_progress


def _encoded(text: str | os.PathLike[str]) -> bytes:
    try:
        encoded = os.fsencode(text)
    except UnicodeError as error:
        raise Error(f"{text!r} is not valid text") from error
    if b"\0" in encoded:
        raise Error(f"{text!r} holds a zero byte")
    return encoded


def _scalar_text(value: Any, option: Option) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float | np.floating):
        is_whole = value.is_integer() and abs(float(value)) < 2**64
        return str(int(value)) if is_whole else str(value)
    if isinstance(value, numbers.Number):
        return str(value)
    raise Error(f"--{option.flag} does not take {type(value).__name__} values like this", [option.flag])


def _item_text(item: Any, option: Option) -> str:
    """A pair is a jump, a square with its turns, or a field with its value."""
    if isinstance(item, tuple | list) and len(item) == 2:
        joint = "=" if isinstance(item[0], str) and not item[0].isdigit() else ":"
        text = joint.join(_scalar_text(part, option) for part in item)
    else:
        text = _scalar_text(item, option)
    if "," in text:
        raise Error(f"--{option.flag}: the item {text!r} holds a comma", [option.flag])
    return text


def _value_text(value: Any, option: Option) -> str:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, str | bytes) or not isinstance(value, Iterable) or "LIST" not in option.hint:
        return _scalar_text(value, option)
    if isinstance(value, np.ndarray) and value.ndim > 1:
        value = value.tolist()
    items = value.items() if isinstance(value, Mapping) else value
    return ",".join(_item_text(item, option) for item in items) or ("" if option.flag == "names" else "none")


def _each_board(given: Any) -> Iterable[Path | Board]:
    if isinstance(given, str | os.PathLike | Board):
        yield given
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
    """Boards that follow one another are one text."""
    sources: list[tuple[bytes, str | None]] = []
    for is_board, run in groupby(_each_board(given), lambda board: isinstance(board, Board)):
        if is_board:
            texts = [board.to_text() for board in run if isinstance(board, Board)]
            sources.append((b"Board" if len(texts) == 1 else b"Boards", "".join(texts)))
        else:
            sources += [(_encoded(path), None) for path in run if not isinstance(path, Board)]
    if not sources:
        raise Error("the list of boards is empty")
    return sources


def _unknown_keyword(name: str, signature: Signature) -> Error:
    if any(name in other.options for other in SIGNATURES.values()):
        return Error(f"{name!r} does not apply to {signature.name}")
    nearest = difflib.get_close_matches(name, signature.options, n=1)
    return Error(f"unknown keyword {name!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else ""))


def call_of(signature: Signature, first: Any, keywords: dict[str, Any]) -> Call:
    """A keyword that is None is not given."""
    given = {name: value for name, value in keywords.items() if value is not None}
    for name in keywords:
        if name not in signature.options:
            raise _unknown_keyword(name, signature)
    refuse_series_of_misses(given.get("miss"))
    is_size = isinstance(first, numbers.Number) or (
        isinstance(first, str) and signature.first == "size" and first.isdigit()
    )
    boards = given.pop("from_", None)
    if first is not None and "size" in signature.options and (is_size or signature.name == "generate"):
        if given.setdefault("size", first) is not first:
            raise Error("the size is given twice", ["size"])
    elif first is not None:
        if boards is not None:
            raise Error("the board is given twice", ["from"])
        boards = first
    elif not signature.first_is_optional:
        raise Error(f"{signature.name} needs its {signature.first}")
    flags = [
        (signature.options[name].flag.encode(), _encoded(_value_text(value, signature.options[name])))
        for name, value in given.items()
    ]
    return Call(signature.name, flags, [] if boards is None else _sources(boards), bool(given.get("quiet")))
