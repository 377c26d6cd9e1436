"""Float64 building blocks: z-normalise a tile of windows once, then compare shapelets with it."""

from typing import Any

import numpy as np

from slopelet.runtime.compiled import helper
from slopelet.runtime.simd import (
    VECTOR_BYTES,
    choose_above,
    fill,
    load,
    load_one,
    multiply_add,
    square_root,
    store,
)
from slopelet.series import Floats
from slopelet.shapelets.terms import unit_scale

LANES = VECTOR_BYTES // 8
TILE = 4 * LANES
# A tile's rows, a column a window. Samples, divided by the length, start at row SAMPLES.
MEAN, DEVIATION, BIAS, SAMPLES = range(4)


@helper
def copy_padded(x: Floats, padded: Floats) -> tuple[float, float]:
    """Copy x at `unit_scale`, with NaN after it so that overrunning windows match nothing."""
    scale, flat = unit_scale(x)
    for i in range(len(x)):
        padded[i] = x[i] * scale
    for i in range(len(x), len(x) + TILE):
        padded[i] = np.nan
    return scale, flat


@helper
def normalise_tile(
    source: Floats, first: int, step: int, length: int, flat: float, count: int, tile: Floats
) -> None:
    """Fill a tile from the `count` windows whose j-th samples start at source[first + j · step]."""
    zero, share = fill(tile, 0.0), fill(tile, 1.0 / length)
    for lane in range(0, count, LANES):
        # Measured from the window's own first sample, the variance cannot cancel.
        origin, total, squares = load(source, first + lane), zero, zero
        for j in range(1, length):
            sample = load(source, first + lane + j * step) - origin
            total, squares = total + sample, multiply_add(sample, sample, squares)
        mean = total * share
        variance, limit = squares * share - mean * mean, fill(tile, flat)
        deviation = square_root(variance)
        scale = choose_above(variance, limit, share / deviation, zero)
        store(tile, MEAN * TILE + lane, origin + mean)
        store(tile, DEVIATION * TILE + lane, choose_above(variance, limit, deviation, zero))
        store(tile, BIAS * TILE + lane, choose_above(variance, limit, fill(tile, -0.5), zero))
        for j in range(length):
            sample = load(source, first + lane + j * step) - origin
            store(tile, (SAMPLES + j) * TILE + lane, (sample - mean) * scale)
    for lane in range(-(-count // LANES) * LANES, TILE, LANES):
        store(tile, BIAS * TILE + lane, fill(tile, np.nan))


@helper
def tile_similarities(tile: Floats, shapelets: Floats, first: int, length: int) -> Any:
    """Four vectors of (the shapelet's mean square − its distance) / 2 to the tile's windows."""
    at = BIAS * TILE
    a, b = load(tile, at), load(tile, at + LANES)
    c, d = load(tile, at + 2 * LANES), load(tile, at + 3 * LANES)
    for j in range(length):
        at, sample = (SAMPLES + j) * TILE, load_one(shapelets, first + j)
        a = multiply_add(load(tile, at), sample, a)
        b = multiply_add(load(tile, at + LANES), sample, b)
        c = multiply_add(load(tile, at + 2 * LANES), sample, c)
        d = multiply_add(load(tile, at + 3 * LANES), sample, d)
    return a, b, c, d


@helper
def warped_distances(
    tile: Floats, lane: int, shapelets: Floats, first: int, length: int, costs: Floats
) -> Any:
    """Banded DTW distances from the shapelet to the vector of windows that starts at `lane`."""
    band, infinite, unscale = max(1, length // 10), fill(tile, np.inf), fill(tile, length)
    # One row of the band, updated in place: entry k pairs sample i with window sample i + k − band.
    for k in range(2 * band + 2):
        store(costs, k * LANES, infinite)
    store(costs, band * LANES, fill(tile, 0.0))
    for i in range(length):
        left, sample = infinite, load_one(shapelets, first + i)
        for k in range(max(0, band - i), min(2 * band, band + length - 1 - i) + 1):
            diagonal, above = load(costs, k * LANES), load(costs, (k + 1) * LANES)
            least = choose_above(diagonal, above, above, diagonal)
            gap = load(tile, (SAMPLES + i + k - band) * TILE + lane) * unscale - sample
            left = multiply_add(gap, gap, choose_above(least, left, left, least))
            store(costs, k * LANES, left)
    return load(costs, band * LANES) / unscale
