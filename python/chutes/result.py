"""What a command gives."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

from . import _core
from .board import Board, board_from_core
from .errors import Error
from .fields import BoardFields, Fields

if TYPE_CHECKING:
    import pandas as pd

_PICKLE_FORMAT = 3
FORMS = ("text", "csv", "fragment")


class Renderings:
    """In place of the kept result itself: all that it could give."""

    def __init__(self, renderings: dict[str, str], boards: list[Any], rules: str = "") -> None:
        self._renderings = renderings
        self._boards = boards
        self._rules = rules

    def render(self, form: str, /) -> str:
        return self._renderings[form]

    def boards(self) -> list[Any]:
        return self._boards

    def rules(self) -> str:
        return self._rules


class Result(Fields):
    """The fields of a command's JSON output, such as `boards`, `summary`, `settings` and `warnings`."""

    def __init__(self, members: dict[str, Any], kept: _core.KeptResult | Renderings) -> None:
        super().__init__(members)
        self._kept = kept

    def _wrap(self, name: str) -> Any:
        members = self._members[name]
        boards = self.to_boards() if name in ("board", "boards") else []
        if not boards:
            return super()._wrap(name)
        return BoardFields(members, boards[0]) if name == "board" else list(map(BoardFields, members, boards))

    def to_boards(self) -> list[Board]:
        """The boards of `generate`, `show`, `design` or `play`. Other results have none."""
        boards = self._kept.boards()
        rules = self._kept.rules() if boards else ""
        return [board_from_core(parts, rules) for parts in boards]

    def to_text(self) -> str:
        """What the program prints."""
        return self._kept.render("text")

    def to_frame(self) -> pd.DataFrame:
        """What `--format csv` prints. The keyword `table` of the call says what a row is."""
        try:
            import pandas as pd
        except ImportError as error:
            raise ImportError("to_frame needs pandas") from error
        return pd.read_csv(
            io.StringIO(self._kept.render("csv")),
            float_precision="round_trip",
            keep_default_na=False,
            na_values=[""],
            low_memory=False,
        )

    def _repr_html_(self) -> str:
        return self._kept.render("fragment")

    def __repr__(self) -> str:
        most_lines, last_of_a_log = 14, 4
        lines = self.to_text().strip().splitlines()
        if len(lines) > most_lines:
            gaps = [at for at, line in enumerate(lines[: most_lines + 1]) if not line]
            hidden = slice(gaps[-1], None) if gaps else slice(most_lines - last_of_a_log, -last_of_a_log)
            lines[hidden] = [f"... {len(lines[hidden]):,} more lines, in to_text()"]
        return "\n".join(lines)

    def __reduce__(self) -> tuple[Any, ...]:
        renderings = {form: self._kept.render(form) for form in FORMS}
        return unpickle, (_PICKLE_FORMAT, self._members, renderings, self._kept.boards(), self._kept.rules())


def unpickle(version: int, *parts: Any) -> Result:
    if version > _PICKLE_FORMAT:
        raise Error("this result was pickled by a later release of chutes")
    members, renderings, boards, *rules = parts
    if version < 3:  # a square that rolls again was listed among those that miss turns, with none
        boards = [
            (*plain, [miss for miss in costs if miss[1]], [square for square, turns in costs if not turns])
            for *plain, costs in boards
        ]
    return Result(members, Renderings(renderings, boards, *rules))
