"""The error for a user's mistake, and the checks of scalar settings that raise it."""

import math
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral, Real
from typing import Any


class InputError(ValueError):
    """The data or a setting cannot be used; the message says which and why."""


class MissingFileError(InputError, FileNotFoundError):
    """An input path does not exist."""


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file's or data set's name in front of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def whole_number(name: str, value: Any, low: int, high: float = math.inf) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        span = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
        raise InputError(f"{name} must be a whole number {span}, not {value!r}")
    return int(value)


def real_number(name: str, value: Any, low: float, high: float = math.inf) -> float:
    usable = isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    if not usable or not low <= float(value) <= high:
        span = f"of at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise InputError(f"{name} must be a finite number {span}, not {value!r}")
    return float(value)


def one_of(name: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return value


def as_sequence(value: Any) -> list[Any]:
    """One setting or several, as a list of plain Python values."""
    value = value.tolist() if hasattr(value, "tolist") else value
    entries = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    if not entries:
        raise InputError("a list of settings is empty")
    return [entry.item() if hasattr(entry, "item") else entry for entry in entries]
