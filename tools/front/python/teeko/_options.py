"""Keywords as the flags of the same names. Each spelling of numbers has one meaning.

A pair is the least and the most. Any other collection, such as a list or a range, is the values
themselves.
"""
import operator
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from . import _native
from ._errors import InputError


def options_of(command: str, /, **keywords: object) -> dict[str, str]:
    forms = {name: form for name, form, _ in _native.survey_options[command]}
    options = {}
    for keyword, value in keywords.items():
        name = keyword.replace("_", "-")
        if name not in forms:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        if not forms[name]:
            value = "" if value else None
        elif value is None or isinstance(value, str):
            pass
        elif forms[name] == "RANGE" or name == "pieces":
            value = _numbers_text(keyword, value, may_have_gaps=name == "pieces")
        elif isinstance(value, Iterable):
            value = ("/" if forms[name] == "ROWS" else ",").join(map(str, value))
        if value is not None:
            options[name] = str(value)
    return options


def _count(keyword: str, value: Any) -> int:
    """The flag would read a minus sign as an open end."""
    with suppress(TypeError):
        if (number := operator.index(value)) >= 0:
            return number
    raise InputError(f"{keyword} takes whole numbers from 0 on, not {value!r}")


def _numbers_text(keyword: str, given: object, may_have_gaps: bool) -> str:
    if isinstance(given, tuple) and len(given) == 2:
        if may_have_gaps:
            raise InputError(f"{keyword}={given!r} has two readings; give a list or a range")
        return "-".join("" if end is None else str(_count(keyword, end)) for end in given)
    if isinstance(given, range) and given and given.step == 1:
        return f"{_count(keyword, given[0])}-{given[-1]}"
    several = isinstance(given, Iterable) and getattr(given, "ndim", 1) > 0
    values: Any = given if several else [given]
    numbers = sorted({_count(keyword, value) for value in values})
    if not numbers:
        raise InputError(f"{keyword}={given!r} holds no number")
    if numbers[-1] - numbers[0] < len(numbers):
        return f"{numbers[0]}-{numbers[-1]}"
    if not may_have_gaps:
        raise InputError(f"{keyword}={given!r} has gaps, which it cannot have; the pair "
                         f"({numbers[0]}, {numbers[-1]}) takes all between too")
    return ",".join(map(str, numbers))
