"""Each function's keywords, types and help, from the option table.

The build runs this file to write the type stub, so it imports only the extension.
"""

import keyword
import textwrap
from typing import Any, NamedTuple

from . import _core

_TYPES_BY_HINT = {
    "": "bool",
    "BOARDS": "Boards",
    "DICE": "Items",
    "DIR": "Path",
    "FILE": "Path",
    "FIELD": "str",
    "LIST": "Items",
    "LIST|fair|same": "Items",
    "N|LIST": "Items",
}


class Option(NamedTuple):
    group: str
    flag: str
    hint: str
    default: str
    help: str

    @property
    def keyword(self) -> str:
        return self.flag.replace("-", "_") + ("_" if keyword.iskeyword(self.flag) else "")

    @property
    def type(self) -> str:
        if self.flag == "start":  # in a Game, any state
            return "Hashable"
        if self.hint in _TYPES_BY_HINT:
            return _TYPES_BY_HINT[self.hint]
        return f"Literal{self.hint.split('|')}" if "|" in self.hint else "Number"

    def described(self) -> str:
        default = f" (default {self.default})" if self.default else ""
        choices = (
            f" : {{{self.hint.replace('|', ', ')}}}" if "|" in self.hint and self.type != "Items" else ""
        )
        indent = " " * 4
        text = textwrap.fill(self.help + default, 90, initial_indent=indent, subsequent_indent=indent)
        return f"{self.keyword}{choices}\n{text}"


class Signature(NamedTuple):
    name: str
    argument: str
    """As the program's help has it: "BOARDS", "SIZE" or "CONFIG", in brackets if it may be left out."""
    purpose: str
    options: dict[str, Option]
    """By keyword. `size` is among them, even where it is the first argument."""
    returns: str = "Result"

    @property
    def first(self) -> str:
        return self.argument.strip("[]").lower()

    @property
    def takes_boards(self) -> bool:
        return "only" in self.options

    @property
    def first_is_optional(self) -> bool:
        return self.argument.startswith("[") or (self.first == "size" and "from_" in self.options)

    @property
    def first_type(self) -> str:
        if self.first == "config":
            return "Path"
        if not self.takes_boards:
            return "int"
        return "Boards | int | None" if self.first_is_optional else "Boards"

    @property
    def keywords(self) -> list[Option]:
        return [option for option in self.options.values() if option.keyword != self.first]

    def docstring(self) -> str:
        first = {
            "config": "the path of an experiment file",
            "size": 'the side of a square board, or its columns and rows, as "8x6"',
            "boards": 'a name such as "classic", a path, a Board, a Game, a result with boards, or a list',
        }[self.first]
        lines = [self.purpose, "", "Parameters", "----------", self.first, f"    {first}"]
        return "\n".join(lines + [option.described() for option in self.keywords])


def _of_command(name: str, argument: str, purpose: str, rows: list[Any]) -> Signature:
    options = {option.keyword: option for option in map(Option._make, rows)}
    return Signature(name, argument, f"{purpose[0].upper()}{purpose[1:]}.", options)


SIGNATURES = {command[0]: _of_command(*command) for command in _core.commands()}


def _for_one_board(command: str, *more: str) -> dict[str, Option]:
    return {
        name: option
        for name, option in SIGNATURES[command].options.items()
        if option.group in ("Rules", "Board files", *more) or name in ("quiet", "max_memory", *more)
    }


SIGNATURES["transition_matrix"] = Signature(
    "transition_matrix",
    "BOARDS",
    "One piece's Markov chain on one board, a roll a step: a SciPy sparse matrix, and its labels.\n\n"
    "Row 0 is the start and the last is the finish. States that the piece cannot reach are left out.",
    _for_one_board("solve"),
    "Chain",
)
SIGNATURES["sample"] = Signature(
    "sample",
    "BOARDS",
    "Each game on one board: the arrays `rolls`, `turns`, `ending` and `face_counts`, with the `seed`.\n\n"
    "In a race they are those of `seat`, and `winner` (0 for none) and `rounds` come with them.\n"
    'An ending is "finished", "stuck" or "cut". These are the games of simulate(engine="reference").',
    _for_one_board("simulate", "Race", "games", "seed", "threads"),
    "Fields",
)
