"""The functions, made from the option table. The build writes commands.pyi from it too."""

from collections.abc import Callable
from inspect import Parameter
from inspect import Signature as PythonSignature
from typing import Any

from . import _core
from .arguments import Call, call_of
from .errors import Error
from .messages import warn_of
from .one_piece import chain_for, games_for
from .result import FORMS, Renderings, Result
from .signatures import SIGNATURES, Signature


def _result_for(call: Call) -> Result:
    kept, members, of_the_output = _core.run(call.name, call.flags, call.sources, call.show)
    warn_of(filter(None, [of_the_output, *members["warnings"]]), call.quiet)
    return Result(members, kept)


def _study_for(call: Call) -> Result:
    members, renderings = _core.run_experiment(call.config, call.flags, call.show)
    warn_of(dict.fromkeys(warning for run in members["runs"] for warning in run["warnings"]), call.quiet)
    return Result(members, Renderings(dict(zip(FORMS, renderings, strict=True)), []))


_OWN_ANSWERS: dict[str, Callable[[Call], Any]] = {
    "transition_matrix": chain_for,
    "sample": games_for,
    "run": _study_for,
}


def _for_inspection(signature: Signature) -> PythonSignature:
    default = None if signature.first_is_optional else Parameter.empty
    first = Parameter(signature.first, Parameter.POSITIONAL_OR_KEYWORD, default=default)
    others = [
        Parameter(option.keyword, Parameter.KEYWORD_ONLY, default=None) for option in signature.keywords
    ]
    return PythonSignature([first, *others])


def _function(name: str) -> Callable[..., Any]:
    signature = SIGNATURES[name]
    answer: Callable[[Call], Any] = _OWN_ANSWERS.get(name, _result_for)

    def function(first: Any = None, /, **keywords: Any) -> Any:
        if first is None:
            first = keywords.pop(signature.first, None)
        elif signature.first in keywords:
            raise Error(f"{name} is given its {signature.first} twice")
        return answer(call_of(signature, first, keywords))

    function.__name__ = function.__qualname__ = name
    function.__doc__ = signature.docstring()
    function.__dict__["__signature__"] = _for_inspection(signature)
    return function


__all__ = list(SIGNATURES)
_FUNCTIONS = {name: _function(name) for name in SIGNATURES}


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in _FUNCTIONS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _FUNCTIONS[name]
