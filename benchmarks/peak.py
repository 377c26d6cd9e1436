"""One core's float32 multiply-add peak: twelve independent chains, all in registers."""

import numba

from slopelet.runtime.simd import fill, lane_sum, lanes, load, multiply_add


@numba.njit
def _step(chains, x):
    a, b, c, d = chains
    return (
        multiply_add(x, x, a),
        multiply_add(x, x, b),
        multiply_add(x, x, c),
        multiply_add(x, x, d),
    )


@numba.njit
def _chains(array, first):
    return (
        fill(array, first),
        fill(array, first + 1),
        fill(array, first + 2),
        fill(array, first + 3),
    )


@numba.njit
def multiply_adds(array, steps):
    """Returns how many it did."""
    x, u, v, w = load(array, 0), _chains(array, 0), _chains(array, 4), _chains(array, 8)
    for _ in range(steps):
        u, v, w = _step(u, x), _step(v, x), _step(w, x)
    for a, b, c, d in (u, v, w):
        array[-1] += lane_sum(a + b + c + d)  # so that the compiler keeps the loop
    return 12 * steps * lanes(array)
