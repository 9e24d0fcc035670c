"""Refusing a wrong argument in words, before it becomes a traceback from deep inside.

beartype and pydantic would each slow the start, refuse NumPy's integers, and miss wrong items in a list.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, wraps
from inspect import Parameter, signature
from numbers import Integral, Real
from types import UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from lexcore.errors import LexcoreError

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_NUMBERS = {int: Integral, float: Real}
_PLAIN_NAMES = {
    "str": "a string",
    "int": "a whole number",
    "bool": "True or False",
    "NoneType": "None",
    "Callable": "a function",
    "PathLike": "a path",
    "Readable": "an open file",
    "Settings": 'a Settings, such as PRESETS["gentle"]',
    "Vectors": "a Vectors, such as a tuning's `.vectors`",
}
_signature = cache(signature)
_hints = cache(get_type_hints)


def checked(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Hold a public function's arguments to their annotations."""

    @wraps(function)
    def checking(*arguments: _Parameters.args, **options: _Parameters.kwargs) -> _Result:
        declared = _signature(function)
        hints = _hints(function)
        try:
            given = declared.bind(*arguments, **options).arguments
        except TypeError as error:
            raise LexcoreError(f"Cannot call {function.__qualname__}: {error}.") from None
        for name, value in given.items():
            is_starred = declared.parameters[name].kind is Parameter.VAR_POSITIONAL
            for one in value if is_starred else [value]:
                if name in hints and not _fits(one, hints[name]):
                    raise LexcoreError(f"`{name}` must be {_described(hints[name])}, not {one!r:.60}.")
        return function(*arguments, **options)

    return checking


def check_count(name: str, value: object, least: int, most: int | None = None) -> None:
    if not isinstance(value, Integral) or int(value) < least or (most is not None and int(value) > most):
        span = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise LexcoreError(f"{name} must be a whole number {span}, not {value!r:.40}.")


def _origin_and_arguments(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    origin = get_origin(hint) or hint
    # From NumPy 2.5, NDArray is a `type` alias, which `isinstance` refuses.
    if hasattr(origin, "__value__"):
        return _origin_and_arguments(origin.__value__)
    return origin, get_args(hint)


def _fits(value: object, hint: Any) -> bool:
    origin, arguments = _origin_and_arguments(hint)
    if origin in (Union, UnionType):
        return any(_fits(value, choice) for choice in arguments)
    if origin is Literal:
        return isinstance(value, str) and value in arguments
    if origin is not Any and not isinstance(value, _NUMBERS.get(origin, origin)):
        return False
    return not arguments or all(_fits(item, arguments[-1]) for item in _items(value))


def _items(value: object) -> Iterable[object]:
    """An iterator is left alone, since looking at its items would use them up."""
    if isinstance(value, Mapping):
        return value.values()
    return value if isinstance(value, list | tuple | str) else ()


def _described(hint: Any) -> str:
    origin, arguments = _origin_and_arguments(hint)
    if origin is Literal:
        return " or ".join(map(str, arguments))
    if origin in (Union, UnionType):
        return " or ".join(map(_described, arguments))
    if origin in (Iterable, Sequence, Mapping):
        container = "dict" if origin is Mapping else "list"
        return f"a {container} whose every item is {_described(arguments[-1])}"
    return _PLAIN_NAMES.get(origin.__name__, f"a {origin.__name__}")
