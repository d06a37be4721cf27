"""A board as a Python value."""

import numbers
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from . import _core
from .errors import Error
from .messages import show_nothing
from .signatures import SIGNATURES
from .values import value_text

Pairs = Mapping[int, int] | Iterable[tuple[int, int]]

_PICKLE_FORMAT = 2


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


_checked_rules = lru_cache(_core.checked_rules)


def _flags(rules: Any) -> str:
    if isinstance(rules, Mapping):
        options = SIGNATURES["show"].options
        if unknown := [name for name in rules if name not in options]:
            raise Error(f"{unknown[0]!r} is not a rule")
        given = [(options[name], value) for name, value in rules.items() if value is not None]
        rules = " ".join(f"--{option.flag} {value_text(value, option)}" for option, value in given)
    if not isinstance(rules, str):
        raise Error(f"expected something like rules={{'players': 2}}, not {rules!r}")
    return _checked_rules(rules) if rules.strip() else ""


class Board:
    """Squares 1 to `squares`, and `jumps` as {from: to}. It cannot be changed.

    `miss` lists the squares that cost a turn, or is {square: turns}. `again` lists those that give one more
    roll. `width` is the length of a row in a picture, and is by default the nearest to a square.
    `rules` are those that it is played by, as keywords, {"players": 2}, or as flags, "--players 2".
    """

    def __init__(
        self,
        squares: int,
        jumps: Pairs = (),
        *,
        miss: Mapping[int, int] | Iterable[int] = (),
        again: Iterable[int] = (),
        width: int | None = None,
        rules: Mapping[str, Any] | str = "",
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
        parts = (self._squares, self._jumps, _whole(width or 0), self._miss, self._again)
        self._text = _core.standard_form(parts)
        self._rules = _flags(rules)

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

    @property
    def rules(self) -> str:
        """As flags, without those that are the defaults."""
        return self._rules

    def to_text(self) -> str:
        """A board file, in the standard form and with its rules."""
        return text_of([self])

    def to_svg(self) -> str:
        """The sheet to print and play on."""
        return self._shown().render("svg")

    def _shown(self) -> _core.KeptResult:
        return _core.run("show", [], [(b"Board", self.to_text())], show_nothing)[0]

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
        rules = f", rules={self._rules!r}" if self._rules else ""
        return f"Board({self._squares}, {{{', '.join(jumps)}}}{miss}{again}{width}{rules})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.to_text() == other.to_text()

    def __hash__(self) -> int:
        return hash(self.to_text())

    def __getstate__(self) -> dict[str, Any]:
        parts = {"jumps": self._jumps, "miss": dict(self._miss), "again": self._again, "width": self.width}
        return {"format": _PICKLE_FORMAT, "squares": self._squares, "rules": self._rules, **parts}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.pop("format") > _PICKLE_FORMAT:
            raise Error("this board was pickled by a later release of chutes")
        Board.__init__(self, **state)


def text_of(boards: list[Board]) -> str:
    """One file of boards that have the same rules."""
    rules = f"rules: {boards[0].rules}\n" if boards[0].rules else ""
    return rules + "".join(board._text for board in boards)


def board_from_core(parts: "_core._BoardParts", rules: str) -> Board:
    squares, jumps, width, miss, again = parts
    return Board(squares, jumps, miss=dict(miss), again=again, width=width, rules=rules)
