"""Python's values, as the text that the option table reads."""

import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from .errors import Error
from .signatures import Option


def _scalar_text(value: Any, option: Option) -> str:
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float | np.floating):
        is_whole = value.is_integer() and abs(float(value)) < 2**64
        return str(int(value)) if is_whole else str(value)
    if isinstance(value, numbers.Number):
        return str(value)
    raise Error(f"--{option.flag} does not take {type(value).__name__} values like this", [option.flag])


def _item_text(item: Any, option: Option) -> str:
    """A pair is a jump, a square with its turns, or a field with its value."""
    if isinstance(item, tuple | list) and len(item) == 2:
        joint = "=" if isinstance(item[0], str) and not item[0].isdigit() else ":"
        text = joint.join(_scalar_text(part, option) for part in item)
    else:
        text = _scalar_text(item, option)
    if "," in text:
        raise Error(f"--{option.flag}: the item {text!r} holds a comma", [option.flag])
    return text


def value_text(value: Any, option: Option) -> str:
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if option.hint == "DICE" and isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return "/".join(value_text(die, option._replace(hint="LIST")) for die in value) or "none"
    if isinstance(value, str | bytes) or not isinstance(value, Iterable) or "LIST" not in option.hint:
        return _scalar_text(value, option)
    if isinstance(value, np.ndarray) and value.ndim > 1:
        value = value.tolist()
    items = value.items() if isinstance(value, Mapping) else value
    return ",".join(_item_text(item, option) for item in items) or ("" if option.flag == "names" else "none")
