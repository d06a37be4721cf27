"""Usage: write_stub.py FOLDER. Writes commands.pyi beside the extension that was built there."""

import importlib
import sys
import textwrap
import types
from pathlib import Path
from typing import Any

IMPORTS = """from collections.abc import Hashable
from typing import Literal

from .arguments import Boards, Items, Number, Path
from .fields import Fields
from .one_piece import Chain
from .result import Result
"""


def stub_of(signature: Any) -> str:
    first = f"{signature.first}: {signature.first_type}" + (" = None" if signature.first_is_optional else "")
    keywords = [f"{option.keyword}: {option.type} | None = None" for option in signature.keywords]
    parameters = textwrap.indent(",\n".join([first, "*", *keywords]), "    ")
    docstring = textwrap.indent(f'"""{signature.docstring()}\n"""', "    ")
    return f"def {signature.name}(\n{parameters},\n) -> {signature.returns}:\n{docstring}\n"


def main(folder: Path) -> None:
    # The real package would import NumPy, which a build does not have.
    package = types.ModuleType("chutes")
    package.__path__ = [str(folder), str(Path(__file__).parent / "chutes")]
    sys.modules["chutes"] = package
    signatures = importlib.import_module("chutes.signatures").SIGNATURES
    parts = [IMPORTS, f"__all__ = {list(signatures)}\n", *map(stub_of, signatures.values())]
    (folder / "commands.pyi").write_text("\n".join(parts), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
