"""Refusing a wrong argument at the door, in words, before it becomes a traceback from deep inside."""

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
_signature, _hints = cache(signature), cache(get_type_hints)


def checked(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Hold a public function's arguments to their annotations."""

    @wraps(function)
    def checking(*arguments: _Parameters.args, **options: _Parameters.kwargs) -> _Result:
        declared, hints = _signature(function), _hints(function)
        try:
            given = declared.bind(*arguments, **options).arguments
        except TypeError as error:
            raise LexcoreError(f"Cannot call {function.__qualname__}: {error}.") from None
        for name, value in given.items():
            for one in value if declared.parameters[name].kind is Parameter.VAR_POSITIONAL else [value]:
                if name in hints and not _fits(one, hints[name]):
                    raise LexcoreError(f"`{name}` must be {_described(hints[name])}, not {one!r:.60}.")
        return function(*arguments, **options)

    return checking


def check_count(name: str, value: object, least: int, most: int | None = None) -> None:
    if not isinstance(value, Integral) or int(value) < least or (most is not None and int(value) > most):
        span = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise LexcoreError(f"{name} must be a whole number {span}, not {value!r:.40}.")


def _taken_apart(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    kind = get_origin(hint) or hint
    # From NumPy 2.5, NDArray is a `type` alias, which `isinstance` refuses.
    return _taken_apart(kind.__value__) if hasattr(kind, "__value__") else (kind, get_args(hint))


def _fits(value: object, hint: Any) -> bool:
    kind, parts = _taken_apart(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if kind is Literal:
        return isinstance(value, str) and value in parts
    if kind is not Any and not isinstance(value, _NUMBERS.get(kind, kind)):
        return False
    # An iterator is left alone, since looking at its items would use them up.
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list | tuple | str) else ()
    return not parts or all(_fits(item, parts[-1]) for item in items)


def _described(hint: Any) -> str:
    kind, parts = _taken_apart(hint)
    if kind in (Union, UnionType, Literal):
        return " or ".join(map(str if kind is Literal else _described, parts))
    if kind in (Iterable, Sequence, Mapping):
        return f"a {'dict' if kind is Mapping else 'list'} whose every item is {_described(parts[-1])}"
    return _PLAIN_NAMES.get(kind.__name__, f"a {kind.__name__}")
