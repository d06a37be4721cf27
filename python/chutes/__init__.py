"""Snakes (Chutes) and Ladders: exact answers, fast simulation, the best loaded die and boards to order.

>>> import chutes
>>> chutes.solve("classic", players=4).boards[0].race.win

Each function is the program's command of that name, and its keywords are that command's flags.
"""

from typing import TYPE_CHECKING

from . import _core, commands
from .board import Board as Board
from .commands import *  # noqa: F403
from .errors import ChutesWarning as ChutesWarning
from .errors import Error as Error
from .fields import Fields as Fields
from .game import FINISH as FINISH
from .game import Choice as Choice
from .game import Game as Game
from .game import Move as Move
from .one_piece import Chain as Chain
from .result import Result as Result

__version__ = _core.VERSION
# A type checker could not follow this, and would then hide the commands.
if not TYPE_CHECKING:
    __all__ = [
        "FINISH",
        "Board",
        "Chain",
        "Choice",
        "ChutesWarning",
        "Error",
        "Fields",
        "Game",
        "Move",
        "Result",
    ]
    __all__ += commands.__all__
