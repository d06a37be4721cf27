"""The chain and the games behind the figures."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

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


def games_for(call: Call) -> Fields:
    rolls, turns, endings, seed, warnings = _core.games(call.flags, call.sources, call.show)
    warn_of(warnings, call.quiet)
    return Fields({"rolls": rolls, "turns": turns, "ending": np.array(_core.ENDINGS)[endings], "seed": seed})
