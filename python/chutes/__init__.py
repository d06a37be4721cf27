"""Snakes (Chutes) and Ladders: exact answers, fast simulation, the best loaded die and boards to order.

>>> import chutes
>>> chutes.solve("classic", players=4).boards[0].race.win

Each function is the program's command of that name, and its keywords are that command's flags.
"""

from . import _core
from .board import Board
from .commands import (
    compare,
    design,
    duel,
    generate,
    optimize,
    play,
    sample,
    show,
    simulate,
    solve,
    transition_matrix,
)
from .errors import ChutesWarning, Error
from .fields import Fields
from .one_piece import Chain
from .result import Result

__version__ = _core.VERSION
__all__ = [
    "Board",
    "Chain",
    "ChutesWarning",
    "Error",
    "Fields",
    "Result",
    "compare",
    "design",
    "duel",
    "generate",
    "optimize",
    "play",
    "sample",
    "show",
    "simulate",
    "solve",
    "transition_matrix",
]
