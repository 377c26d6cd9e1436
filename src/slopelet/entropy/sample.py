"""Sample Entropy."""

import math
import warnings
from typing import Any

import numpy as np

from slopelet.errors import InputError, real_number, whole_number
from slopelet.runtime.compiled import kernel
from slopelet.runtime.simd import (
    MOST_LANES,
    absolute,
    aligned,
    choose_above,
    fill,
    lane_sum,
    lanes,
    load,
    load_one,
    maximum,
)
from slopelet.runtime.threads import map_tasks
from slopelet.series import Batch, Floats, Integers, as_batch, moments

# Time grows with the square of the length: this many samples take a few minutes.
LONGEST_SERIES = 5_000_000
LONGEST_TEMPLATE = 100
_TILE = 1024
_RULED_OUT = np.repeat([np.inf, 0.0], MOST_LANES)


@kernel
def _count_matches(
    x: Floats, by_first: Integers, m: int, delay: int, r: float, share: float
) -> tuple[float, float]:
    """Pairs of templates that match over m + 1 and over m samples, within r + share · deviation.

    With templates sorted by their first sample, those that match one on that sample follow it.
    """
    r += share * moments(x)[1]
    count = len(by_first)
    stride = (count // MOST_LANES + 2) * MOST_LANES
    columns = aligned(np.empty((m + 1) * stride + MOST_LANES))
    ends = np.empty(count, np.int64)
    for k in range(m + 1):
        for i in range(stride):
            columns[k * stride + i] = x[by_first[i] + k * delay] if i < count else np.inf
    end = 0
    for i in range(count):
        while columns[end] - columns[i] <= r:
            end += 1
        ends[i] = end

    width, last = lanes(columns), m * stride
    tolerance, one, zero = fill(columns, r), fill(columns, 1.0), fill(columns, 0.0)
    longer = shorter = zero
    earliest = 0
    # A tile of partners stays in the fastest cache while every template that reaches it passes by.
    for tile in range(0, count, _TILE):
        while ends[earliest] <= tile:
            earliest += 1
        for i in range(earliest, min(count, tile + _TILE)):
            j, stop = max(i + 1, tile), min(ends[i], tile + _TILE)
            head, tail = load_one(columns, i), load_one(columns, last + i)
            # Start on a vector boundary, with the lanes up to i itself ruled out.
            ruled_out = load(_RULED_OUT, MOST_LANES - j % width)
            j -= j % width
            while j < stop:
                gap, ruled_out = maximum(load(columns, j) - head, ruled_out), zero
                for k in range(stride, last, stride):
                    gap = maximum(gap, absolute(load(columns, k + j) - load_one(columns, k + i)))
                shorter = choose_above(gap, tolerance, shorter, shorter + one)
                gap = maximum(gap, absolute(load(columns, last + j) - tail))
                longer = choose_above(gap, tolerance, longer, longer + one)
                j += width
    return lane_sum(longer), lane_sum(shorter)


def sample_entropies(
    batch: Batch, m: int, r: float, share: float, delay: int, n_jobs: int | None = 1
) -> list[float]:
    """One value a series, at a tolerance of r plus a share of its deviation."""
    m, delay = whole_number("m", m, 1, LONGEST_TEMPLATE), whole_number("delay", delay, 1)
    batch.require_length(m * delay + 2, f"Sample Entropy with m = {m}")
    if len(batch.values) > LONGEST_SERIES and batch.lengths.max() > LONGEST_SERIES:
        index = int(batch.lengths.argmax())
        raise InputError(
            f"{batch.describe(index)} has {batch.lengths[index]:,} samples; "
            f"the limit for Sample Entropy is {LONGEST_SERIES:,}"
        )

    def value(index: int) -> float:
        x = batch.row(index)
        longer, shorter = _count_matches(x, x[: -m * delay].argsort(), m, delay, r, share)
        if longer == 0:
            return math.inf if shorter else math.nan
        return math.log(shorter / longer)

    return map_tasks(value, range(batch.size), n_jobs)


def sample_entropy(
    x: Any, m: int = 2, r: float | None = None, *, delay: int = 1, n_jobs: int | None = 1
) -> Any:
    """Sample Entropy in nats (Richman and Moorman 2000), of one series or of each of several.

    `r` is an absolute tolerance, by default 0.2 of each series' population deviation; a difference
    of exactly `r` matches. With no match of m + 1 samples the value is infinite, and with none of
    m samples it is NaN; both come with a warning.

    >>> sample_entropy([1, 2] * 5, m=2, r=0.5)
    0.0
    """
    batch = as_batch(x)
    absolute_r, share = (0.0, 0.2) if r is None else (real_number("r", r, 0), 0.0)
    values = sample_entropies(batch, m, absolute_r, share, delay, n_jobs)
    for index, value in enumerate(values):
        if not math.isfinite(value):
            length, outcome = (m, "NaN") if math.isnan(value) else (m + 1, "infinite")
            warnings.warn(
                f"{batch.describe(index)}: no two templates of {length} samples match within r, "
                f"so Sample Entropy is {outcome}",
                RuntimeWarning,
                stacklevel=2,
            )
    return values[0] if batch.single else np.array(values)
