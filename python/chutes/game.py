"""A game of your own: a function from a state and a roll to the next state."""

import enum
import numbers
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, final

from .errors import Error


class _Finish(enum.Enum):
    FINISH = enum.auto()

    def __repr__(self) -> str:
        return "FINISH"


FINISH: Final = _Finish.FINISH


@final
@dataclass(frozen=True, slots=True)
class Move:
    """A step to `state`, or to FINISH, that spends so many turns: 0 to roll again, and 2 to miss one."""

    state: Hashable
    turns: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.state, Move | Choice):
            raise Error(f"a Move leads to a state or to FINISH, and not to a {type(self.state).__name__}")
        is_whole = type(self.turns) is int or isinstance(self.turns, numbers.Integral)
        if not is_whole or not 0 <= self.turns <= 1001:
            raise Error(f"a Move spends from 0 to the limit of 1,001 turns, and not {self.turns!r}")


@final
class Choice:
    """States, FINISH or Moves, of which the player picks one. Greedy play takes the first."""

    __slots__ = ("options",)

    def __init__(self, *options: Hashable) -> None:
        if not options or Choice in map(type, options):
            raise Error("a Choice lists one or more states or Moves, and no other Choice")
        self.options = options

    def __repr__(self) -> str:
        return f"Choice({', '.join(map(repr, self.options))})"


class Start(NamedTuple):
    """What the library needs to explore a game."""

    name: str
    step: Callable[[Any, Any], Any]
    outcomes: tuple[Hashable, ...]
    starts: list[Hashable]
    has_a_start_a_seat: bool


def _checked_start(state: Any) -> Hashable:
    if state is None or state is FINISH or isinstance(state, Move | Choice):
        raise Error(f"a game starts in a state, and not in {state!r}", ["start"])
    try:
        hash(state)
    except TypeError:
        raise Error(f"the start {state!r} cannot be hashed; use a tuple for a list", ["start"]) from None
    checked: Hashable = state
    return checked


@final
class Game:
    """It stands where a board does in solve, simulate, compare, optimize, duel, transition_matrix and sample.

    `step(state, roll)` gives the next state, FINISH, a Move or a Choice. A state is any hashable value.
    The roll comes from the keywords `dice`, `faces` and `weights` or, given `outcomes` such as
    {"red": 8, "blue": 4}, is one of those keys. Each call explores the game anew.
    """

    def __init__(
        self,
        step: Callable[[Any, Any], Any],
        start: Hashable = 0,
        *,
        outcomes: Mapping[Any, Any] | None = None,
    ) -> None:
        if not callable(step):
            raise Error(f"a Game takes a function of a state and a roll, and not {step!r}")
        if outcomes is not None and not (isinstance(outcomes, Mapping) and outcomes):
            raise Error(f"expected something like outcomes={{'red': 8, 'blue': 4}}, not {outcomes!r}")
        self.step = step
        self.start = _checked_start(start)
        self.outcomes = dict(outcomes or {})

    @property
    def _name(self) -> str:
        return f"Game({getattr(self.step, '__name__', 'step')})"

    def __repr__(self) -> str:
        outcomes = f", outcomes={self.outcomes!r}" if self.outcomes else ""
        return f"{self._name[:-1]}, start={self.start!r}{outcomes})"


def _add_the_outcomes(game: Game, given: dict[str, Any], keywords: Iterable[str]) -> None:
    """They are the faces of one die. Rivals keep the game's own weights while a search varies ours."""
    for name in ("dice", "faces", "bag", "choose"):
        if name in given:
            raise Error(f"--{name} does not go with a Game that has its own outcomes", [name])
    for name in ("weights", "opponent_weights", "sample_weights"):
        if isinstance(weights := given.get(name), Mapping):
            if weights.keys() != game.outcomes.keys():
                raise Error(f"{name} must give a weight for each of {list(game.outcomes)}", [name])
            given[name] = [weights[outcome] for outcome in game.outcomes]
    given["faces"] = len(game.outcomes)
    for name in ("weights", "opponent_weights"):
        if name in keywords:
            if name == "weights" or given.get("objective") != "rolls":
                given.setdefault(name, list(game.outcomes.values()))
            break


def start_of(game: Game, given: dict[str, Any], keywords: Iterable[str]) -> Start:
    """Takes the starts out of the `given` keywords, and puts the game's outcomes in."""
    if "start" in given and "starts" in given:
        raise Error("--starts gives each seat its start, so it does not go with --start", ["starts", "start"])
    has_a_start_a_seat = "starts" in given
    starts = given.pop("starts", [given.pop("start", game.start)])
    if isinstance(starts, str | bytes) or not isinstance(starts, Iterable) or not (starts := list(starts)):
        raise Error(f"starts lists a state for each seat, and is not {starts!r}", ["starts"])
    if game.outcomes:
        _add_the_outcomes(game, given, keywords)
    checked = [_checked_start(start) for start in starts]
    return Start(game._name, game.step, tuple(game.outcomes), checked, has_a_start_a_seat)
