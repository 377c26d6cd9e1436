"""The one gate for arrays: whatever a caller passes leaves here as checked float64 samples."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slopelet.errors import InputError
from slopelet.runtime.compiled import helper, kernel

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Series = Floats | list[Floats]

MOST_SAMPLES = 10**9
LARGEST_VALUE = 1e150
# A series or window is constant when its deviation is at most this share of the largest magnitude.
CONSTANT = 1e-13

_FLOAT64 = np.dtype(np.float64)


class Batch(NamedTuple):
    """Checked series end to end: series i is `values[bounds[i]:bounds[i + 1]]`."""

    values: Floats
    bounds: Integers
    shortest: int
    single: bool = False
    names: Sequence[str] | None = None
    noun: str = "series"

    @property
    def size(self) -> int:
        return len(self.bounds) - 1

    @property
    def lengths(self) -> Integers:
        return self.bounds[1:] - self.bounds[:-1]

    def row(self, index: int) -> Floats:
        return self.values[self.bounds[index] : self.bounds[index + 1]]

    def rows(self) -> Iterator[Floats]:
        return map(self.row, range(self.size))

    def describe(self, index: int) -> str:
        return f"{self.noun} {index if self.names is None else self.names[index]}"

    def with_samples(self, values: Floats, bounds: Integers) -> "Batch":
        shortest = len(values) if len(bounds) == 2 else int((bounds[1:] - bounds[:-1]).min())
        return Batch(values, bounds, shortest, self.single, self.names)

    def take(self, indices: Any) -> "Batch":
        names = None if self.names is None else [self.names[index] for index in indices]
        return _join([self.row(index) for index in indices])._replace(names=names)

    @staticmethod
    def join(batches: Sequence["Batch"]) -> "Batch":
        names = [str(name) for batch in batches for name in batch.names or range(batch.size)]
        return _join([row for batch in batches for row in batch.rows()])._replace(names=names)

    def windows(self, series: Integers, starts: Integers, lengths: Integers) -> "Batch":
        firsts = self.bounds[series] + starts
        return _join([self.values[i : i + n] for i, n in zip(firsts, lengths, strict=True)])

    def unpack(self) -> Series:
        """One series as it came, several as a 2-D array, or a list where lengths differ."""
        if self.single:
            return self.values
        if self.shortest * self.size == len(self.values):
            return self.values.reshape(self.size, self.shortest)
        return list(self.rows())

    def require_length(self, needed: int, purpose: str) -> None:
        if self.shortest < needed:
            index = int(np.argmax(self.lengths < needed))
            raise InputError(
                f"{self.describe(index)} has {self.lengths[index]} samples, "
                f"but {purpose} needs at least {needed}"
            )


def bounds_of(lengths: Any) -> Integers:
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=bounds[1:])
    return bounds


@lru_cache(maxsize=64)
def _bounds_of_one(length: int) -> Integers:
    return bounds_of([length])


def _is_plain(x: Any) -> bool:
    return type(x) is np.ndarray and x.dtype == _FLOAT64 and x.ndim == 1 and x.flags.carray


def as_batch(x: Any, names: Sequence[str] | None = None, noun: str = "series") -> Batch:
    """Check one series or several. The result may share memory with `x`; never write to it."""
    if _is_plain(x):
        batch = Batch(x, _bounds_of_one(len(x)), len(x), True, names, noun)
    elif isinstance(x, Batch):
        return x
    else:
        batch = _convert(x)._replace(names=names, noun=noun)
    if batch.shortest == 0:
        raise InputError(f"{batch.describe(int(batch.lengths.argmin()))} is empty")
    _require_size(len(batch.values))
    unusable = _first_unusable(batch.values)
    if unusable >= 0:
        raise InputError(_explain_unusable(batch, unusable))
    return batch


def _require_size(samples: int) -> None:
    if samples > MOST_SAMPLES:
        raise InputError(f"{samples:,} samples are more than the limit of {MOST_SAMPLES:,}")


def _explain_unusable(batch: Batch, flat: int) -> str:
    index = int(np.searchsorted(batch.bounds, flat, side="right")) - 1
    value = batch.values[flat]
    if math.isnan(value):
        cause = "a gap (NaN)"
    elif math.isinf(value):
        cause = "an infinite value"
    else:
        cause = f"a value larger than the limit of {LARGEST_VALUE:g}"
    position = flat - batch.bounds[index]
    return f"{batch.describe(index)} has {cause} at position {position} (counting from 0)"


def _convert(x: Any) -> Batch:
    if hasattr(x, "toarray"):
        raise InputError("sparse input is not supported; pass x.toarray()")
    if not isinstance(x, list | tuple):
        x = np.asanyarray(x)
    nested = isinstance(x, list | tuple) or (x.dtype == object and x.ndim == 1)
    if nested and len(x) and np.ndim(x[0]) > 0:
        rows = [
            row if _is_plain(row) else _one_channel(_numbers(row, f"series {i}"), 1)
            for i, row in enumerate(x)
        ]
        return _join(rows)
    array = _numbers(x, "the input")
    if array.ndim == 1:
        return Batch(array, _bounds_of_one(len(array)), len(array), True)
    array = _one_channel(array, 2)
    count, length = array.shape
    if count == 0:
        raise InputError("the input holds no series")
    return Batch(array.reshape(-1), np.arange(count + 1) * length, length)


def _join(rows: list[Floats]) -> Batch:
    lengths = [len(row) for row in rows]
    _require_size(sum(lengths))
    return Batch(np.concatenate(rows), bounds_of(lengths), min(lengths))


def _one_channel(array: Floats, dimensions: int) -> Floats:
    if array.ndim == dimensions + 1:
        if array.shape[-2] != 1:
            raise InputError(f"the series have {array.shape[-2]} channels; choose one")
        return array[..., 0, :]
    if array.ndim != dimensions:
        raise InputError(f"expected one series or several, not an array of shape {array.shape}")
    return array


def _numbers(x: Any, what: str) -> Floats:
    try:
        array = np.asanyarray(x)
    except ValueError as error:
        raise InputError(f"{what} mixes numbers and sequences") from error
    _require_size(array.size)
    if array.dtype.kind == "c":
        raise InputError(f"Complex data not supported: {what} must hold real numbers")
    if array.dtype.kind not in "biufO" or array.ndim == 0:
        raise InputError(f"{what} must be a sequence of numbers, not {x!r:.40}")
    if array.dtype == object:
        text = next((value for value in array.flat if isinstance(value, str | bytes)), None)
        if text is not None:
            raise InputError(f"{what} holds the text {text!r}; leave labels out of the samples")
        from pandas import isna

        array = np.where(isna(array), np.nan, array)
    if hasattr(array, "filled"):
        array = array.astype(np.float64).filled(np.nan)
    array = np.ascontiguousarray(array, np.float64)
    return array if array.flags.carray else array.copy()


@kernel
def _first_unusable(values: Floats) -> int:
    unusable = 0
    for i in range(len(values)):  # no early exit, so that the usual case is vectorised
        unusable += not abs(values[i]) <= LARGEST_VALUE
    if unusable:
        for i in range(len(values)):
            if not abs(values[i]) <= LARGEST_VALUE:
                return i
    return -1


@helper
def moments(x: Floats) -> tuple[float, float, float]:
    """The mean less x[0], the population deviation and the largest magnitude.

    Measuring from x[0], in units of the magnitude, loses nothing to large offsets or tiny scales.
    """
    # Two samples a step halves the wait for each running total. An odd first sample is left over.
    odd, first, pairs = len(x) % 2, x[0], len(x) // 2
    early, late = x[odd:], x[odd + pairs :]
    magnitude, total = abs(first), 0.0
    for i in range(pairs):
        magnitude = max(magnitude, max(abs(early[i]), abs(late[i])))
        total += (early[i] - first) + (late[i] - first)
    mean = total / len(x)
    unit = 1.0 / max(magnitude, 1e-300)
    squares = odd * (mean * unit) ** 2
    for i in range(pairs):
        a, b = (early[i] - first - mean) * unit, (late[i] - first - mean) * unit
        squares += a * a + b * b
    return mean, math.sqrt(squares / len(x)) / unit, magnitude


@kernel
def _znormalize(values: Floats, bounds: Integers, out: Floats) -> None:
    for s in range(len(bounds) - 1):
        x, z = values[bounds[s] : bounds[s + 1]], out[bounds[s] : bounds[s + 1]]
        mean, deviation, magnitude = moments(x)
        varies, first = deviation > CONSTANT * magnitude, x[0]
        for i in range(len(x)):
            z[i] = (x[i] - first - mean) / deviation if varies else 0.0


def normalized(batch: Batch) -> Batch:
    out = np.empty_like(batch.values)
    _znormalize(batch.values, batch.bounds, out)
    return batch._replace(values=out)


def znormalize(x: Any) -> Series:
    """Give each series mean 0 and population deviation 1. A constant series becomes zeros.

    >>> znormalize([1, 3, 1, 3])
    array([-1.,  1., -1.,  1.])
    >>> znormalize([0.1, 0.1, 0.1])
    array([0., 0., 0.])
    """
    return normalized(as_batch(x)).unpack()
