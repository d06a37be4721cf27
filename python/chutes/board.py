"""A board as a Python value."""

import numbers
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from . import _core
from .errors import Error
from .messages import show_nothing

Pairs = Mapping[int, int] | Iterable[tuple[int, int]]


def _whole(number: Any) -> int:
    is_number = isinstance(number, numbers.Real) and not isinstance(number, bool)
    if not is_number or not abs(number) < 2**31 or number != int(number):
        raise Error(f"a board takes whole numbers, up to the limit of 4,000,000 squares, and not {number!r}")
    return int(number)


def _listed(items: Any, example: str) -> list[Any]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise Error(f"expected something like {example}, not {items!r}")
    return list(items.items() if isinstance(items, Mapping) else items)


def refuse_series_of_misses(miss: Any) -> None:
    if hasattr(miss, "items") and not isinstance(miss, Mapping):
        raise Error(
            "a Series in miss could be squares or turns; give its to_list() or its to_dict()", ["miss"]
        )


def _pairs(pairs: Any, example: str) -> list[tuple[int, int]]:
    listed = [_listed(pair, example) for pair in _listed(pairs, example)]
    if any(len(pair) != 2 for pair in listed):
        raise Error(f"expected pairs of numbers, as in {example}")
    return sorted((_whole(first), _whole(second)) for first, second in listed)


class Board:
    """Squares 1 to `squares`, and `jumps` as {from: to}. It cannot be changed.

    `miss` lists the squares that cost a turn, or is {square: turns}. `again` lists those that give one more
    roll. `width` is the length of a row in a picture, and is by default the nearest to a square.
    """

    def __init__(
        self,
        squares: int,
        jumps: Pairs = (),
        *,
        miss: Mapping[int, int] | Iterable[int] = (),
        again: Iterable[int] = (),
        width: int | None = None,
    ) -> None:
        refuse_series_of_misses(miss)
        if not isinstance(miss, Mapping):
            miss = dict.fromkeys(map(_whole, _listed(miss, "miss=[15, 55]")), 1)
        self._squares = _whole(squares)
        self._jumps = _pairs(jumps, "{4: 14, 16: 6}")
        self._miss = _pairs(miss, "miss={55: 2}")
        self._again = sorted(map(_whole, _listed(again, "again=[12]")))
        if any(turns < 1 for _, turns in self._miss):
            raise Error("a square in miss costs at least 1 turn")
        if width is not None and (_whole(width) < 1 or self._squares % width != 0):
            raise Error(f"{self._squares} squares do not make rows of {width}")
        specials = self._miss + [(square, 0) for square in self._again]
        self._text = _core.standard_form((self._squares, self._jumps, _whole(width or 0), specials))

    @property
    def squares(self) -> int:
        return self._squares

    @property
    def jumps(self) -> Mapping[int, int]:
        return MappingProxyType(dict(self._jumps))

    @property
    def miss(self) -> Mapping[int, int]:
        return MappingProxyType(dict(self._miss))

    @property
    def again(self) -> tuple[int, ...]:
        return tuple(self._again)

    @property
    def width(self) -> int:
        return int(self._text.partition(" ")[0])

    def to_text(self) -> str:
        """A board file, in the standard form."""
        return self._text

    def to_svg(self) -> str:
        """The sheet to print and play on."""
        return self._shown().render("svg")

    def _shown(self) -> _core.KeptResult:
        return _core.run("show", [], [(b"Board", self._text)], show_nothing)[0]

    def _repr_html_(self) -> str:
        return self._shown().render("fragment")

    def __repr__(self) -> str:
        most_shown = 40
        jumps = [f"{start}: {end}" for start, end in self._jumps[:most_shown]]
        if len(self._jumps) > most_shown:
            jumps.append("...")
        miss = f", miss={dict(self._miss)}" if self._miss else ""
        again = f", again={self._again}" if self._again else ""
        width = "" if self.width**2 == self._squares else f", width={self.width}"
        return f"Board({self._squares}, {{{', '.join(jumps)}}}{miss}{again}{width})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __getstate__(self) -> dict[str, Any]:
        parts = {"jumps": self._jumps, "miss": dict(self._miss), "again": self._again, "width": self.width}
        return {"format": 1, "squares": self._squares, **parts}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.pop("format") != 1:
            raise Error("this board was pickled by a later release of chutes")
        Board.__init__(self, **state)


def board_from_core(squares: int, jumps: Pairs, width: int, specials: list[tuple[int, int]]) -> Board:
    miss = {square: turns for square, turns in specials if turns > 0}
    again = [square for square, turns in specials if turns == 0]
    return Board(squares, jumps, miss=miss, again=again, width=width)
