"""The chain and the games behind the figures."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from . import _core
from .arguments import Call
from .fields import Fields
from .messages import warn_of

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class Chain(NamedTuple):
    """`matrix[i, j]` is the chance that one roll leads from the state `labels[i]` to `labels[j]`."""

    matrix: csr_array[np.float64]
    labels: list[str]


def chain_for(call: Call) -> Chain:
    try:
        from scipy.sparse import csr_array
    except ImportError as error:
        raise ImportError("transition_matrix needs SciPy") from error
    labels, rows, columns, chances, warnings = _core.chain(call.flags, call.sources, call.show)
    warn_of(warnings, call.quiet)
    return Chain(csr_array((chances, (rows, columns)), shape=(len(labels), len(labels))), labels)


class Games(Fields):
    """Arrays by game. `face_counts` is not listed among them, so that `dict(games)` makes a table."""

    def __iter__(self) -> Iterator[str]:
        return (name for name in super().__iter__() if name != "face_counts")

    def __len__(self) -> int:
        return super().__len__() - 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, (self._members,)


def games_for(call: Call) -> Games:
    rolls, turns, endings, faces, winners, rounds, seed, warnings = _core.games(
        call.flags, call.sources, call.show
    )
    warn_of(warnings, call.quiet)
    members = {"rolls": rolls, "turns": turns, "ending": np.array(_core.ENDINGS)[endings]}
    if winners.size:
        members |= {"winner": winners, "rounds": rounds}
    return Games(
        {**members, "face_counts": faces.reshape(len(rolls), -1) if faces.size else None, "seed": seed}
    )
