from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .game import Start

_Flags: TypeAlias = Sequence[tuple[bytes, bytes]]
_Sources: TypeAlias = list[tuple[bytes, str | None]] | Start
_Show: TypeAlias = Callable[[str | None], None]
_Counts: TypeAlias = NDArray[np.int64]
_BoardParts: TypeAlias = tuple[int, list[tuple[int, int]], int, list[tuple[int, int]], list[int]]

VERSION: str
ENDINGS: list[str]

class KeptResult:
    def render(self, format: str, /) -> str: ...
    def boards(self) -> list[_BoardParts]: ...
    def rules(self) -> str: ...

def run(
    command: str, flags: _Flags, sources: _Sources, show: _Show, /
) -> tuple[KeptResult, dict[str, Any], str]: ...
def chain(
    flags: _Flags, sources: _Sources, show: _Show, /
) -> tuple[list[str], _Counts, _Counts, NDArray[np.float64], list[str]]: ...
def games(
    flags: _Flags, sources: _Sources, show: _Show, /
) -> tuple[_Counts, _Counts, _Counts, _Counts, _Counts, _Counts, int, list[str]]: ...
def run_experiment(path: bytes, flags: _Flags, show: _Show, /) -> tuple[dict[str, Any], list[str]]: ...
def commands() -> list[tuple[str, str, str, list[tuple[str, str, str, str, str]]]]: ...
def checked_rules(text: str, /) -> str: ...
def standard_form(parts: _BoardParts, /) -> str: ...
