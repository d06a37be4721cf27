"""A result's fields, as attributes."""

import math
import reprlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from .board import Board


def plain(value: Any) -> Any:
    """A copy with only what JSON has."""
    if isinstance(value, np.ndarray):
        items = value.tolist()
        if value.dtype.kind == "f" and not np.isfinite(value).all():
            return [item if math.isfinite(item) else None for item in items]
        return items
    if isinstance(value, dict):
        return {name: plain(member) for name, member in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def _wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields(value)
    if isinstance(value, np.ndarray):
        return value.copy()  # so that work on it in place changes no other form of the result
    if not isinstance(value, list) or not value:
        return value
    if isinstance(value[0], int | float | np.ndarray):
        return np.array(value)
    return [_wrapped(item) for item in value]


def _glimpse(value: Any) -> str:
    if isinstance(value, dict):
        return "{...}"
    if isinstance(value, list | np.ndarray):
        is_short = len(value) <= 6 and all(np.isscalar(item) for item in value)
        return f"[{', '.join(map(_glimpse, plain(value)))}]" if is_short else f"[... {len(value)} in all]"
    return f"{value:.6g}" if isinstance(value, float) else reprlib.repr(value)


class Fields(Mapping[str, Any]):
    """An object of the JSON output. `x.name` is `x["name"]`, with `_` for `-`, and `from_` for `from`.

    Lists of numbers are NumPy arrays. What JSON gives as null is None, or in an array nan or inf.
    """

    def __init__(self, members: dict[str, Any]) -> None:
        self._members = members
        self._wrapped: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._wrapped:
            self._wrapped[name] = self._wrap(name)
        return self._wrapped[name]

    def _wrap(self, name: str) -> Any:
        return _wrapped(self._members[name])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        for key in (name, name.rstrip("_").replace("_", "-")):
            if key in self._members:
                return self[key]
        raise AttributeError(f"there is no field {name!r} here, only {', '.join(self._members)}")

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __dir__(self) -> list[str]:
        fields = ["from_" if name == "from" else name.replace("-", "_") for name in self._members]
        return [*super().__dir__(), *fields]

    def __eq__(self, other: object) -> bool:
        return bool(self.to_dict() == (other.to_dict() if isinstance(other, Fields) else other))

    def __repr__(self) -> str:
        return f"Fields({', '.join(f'{name}={_glimpse(value)}' for name, value in self._members.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Fields, (self._members,)

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints for it."""
        return {name: plain(member) for name, member in self._members.items()}


class BoardFields(Fields):
    """The fields of a board that a command made or read. Any function takes it for a board."""

    def __init__(self, members: dict[str, Any], board: Board) -> None:
        super().__init__(members)
        self._board = board

    def to_board(self) -> Board:
        return self._board

    def _repr_html_(self) -> str:
        return self._board._repr_html_()

    def __reduce__(self) -> tuple[Any, ...]:
        return BoardFields, (self._members, self._board)
