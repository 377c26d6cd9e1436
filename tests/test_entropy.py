import math
import tracemalloc

import naive
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from samples import KINDS, series

import slopelet as sl

EXAMPLE = np.fromstring(
    "8.2 8.1 4.4 3.6 5.3 5.4 8.3 1.9 3.7 8.6 9.6 9 6 8.7 6.7 3.3 2 2.5 2.7 4.6 9.1 1 3.1 1.7 4.1 "
    "3.8 6.4 1.3 5.7 3.4 2.4 2.1 4.2",
    sep=" ",
)
any_series = st.builds(
    series, st.sampled_from(KINDS), st.sampled_from([90, 257, 1500]), st.integers(0, 99)
)
families = st.sampled_from(
    [{}, {"family": "renyi", "order": 0.5}, {"family": "tsallis", "order": 3}]
)


def test_worked_examples():
    assert sl.slope_entropy(EXAMPLE) == pytest.approx(5.2966928288)
    assert sl.slope_entropy(EXAMPLE, denominator="windows") == pytest.approx(3.5388962142)
    assert sl.slope_entropy(EXAMPLE, family="renyi") == pytest.approx(3.2790360007)
    assert sl.slope_entropy(EXAMPLE, family="tsallis") == pytest.approx(0.8969823101)
    assert sl.permutation_entropy([2, 2, 1, 0, 0], 4) == 1


def test_values_from_entropyhub_2_0_and_antropy_0_2_3():
    x = np.sin(np.arange(500) ** 1.3 / 7) * np.cos(np.arange(500) / 11)
    assert_allclose(sl.slope_entropy(x, [3, 6], 0.3), [-26.849801910707605, 16.970151590989722])
    assert_allclose(
        sl.slope_entropy(x, [3, 6], 0.3, denominator="windows"),
        [3.8196021627688674, 6.8649362035588855],
    )
    ordinal = [sl.permutation_entropy(x, m, delay=delay) for m, delay in ((3, 1), (7, 1), (4, 3))]
    assert_allclose(ordinal, [2.2266278499773406, 7.3122677040994954, 4.064402746746917])
    assert_allclose(
        [sl.sample_entropy(x), sl.sample_entropy(x, 3, 0.3)],
        [1.004175290747891, 0.3649652529220725],
    )


@given(
    any_series,
    st.lists(st.integers(2, 28), min_size=1, max_size=2),
    st.fixed_dictionaries(
        {
            "delta": st.sampled_from([None, 0, 0.001]),
            "gamma_fall": st.sampled_from([None, 2]),
            "denominator": st.sampled_from(["patterns", "windows"]),
            "delay": st.integers(1, 3),
        }
    ),
    families,
)
def test_slope_matches_naive(x, lengths, options, family):
    expected = [
        [naive.slope_entropy(x, m, gamma, **options, **family) for gamma in (0.1, 1)]
        for m in lengths
    ]
    assert_allclose(
        sl.slope_entropy(x, lengths, [0.1, 1], **options, **family), expected, atol=1e-9
    )


@given(
    any_series, st.lists(st.integers(2, 20), min_size=1, max_size=3), st.integers(1, 3), families
)
def test_permutation_matches_naive(x, lengths, delay, family):
    expected = [naive.permutation_entropy(x, m, delay, **family) for m in lengths]
    assert_allclose(sl.permutation_entropy(x, lengths, delay=delay, **family), expected, atol=1e-9)


@pytest.mark.parametrize("kind", KINDS)
def test_the_papers_grid_on_a_long_series(kind):
    x, lengths = series(kind, 13000), range(3, 10)
    assert_allclose(
        sl.permutation_entropy(x, lengths)[[0, 6]],
        [naive.permutation_entropy(x, m) for m in (3, 9)],
    )
    assert_allclose(
        sl.slope_entropy(x, lengths, 0.2)[[0, 6]], [naive.slope_entropy(x, m, 0.2) for m in (3, 9)]
    )


@pytest.mark.filterwarnings("ignore:.*no two templates")
@given(any_series, st.integers(1, 4), st.sampled_from([0, 0.2, 1]), st.integers(1, 2))
def test_sample_matches_naive(x, m, r, delay):
    assert_allclose(sl.sample_entropy(x, m, r, delay=delay), naive.sample_entropy(x, m, r, delay))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("m", "delay"), [(1, 1), (2, 1), (3, 2)])
def test_sample_matches_naive_where_templates_are_sorted_in_runs(kind, m, delay):
    x = series(kind, 2100)
    assert_allclose(sl.sample_entropy(x, m, 1, delay=delay), naive.sample_entropy(x, m, 1, delay))


def test_sample_entropy_says_why_it_is_not_finite():
    with pytest.warns(RuntimeWarning, match="3 samples match"):
        assert sl.sample_entropy([1, 2, 3, 1, 2, 4], r=0.5) == math.inf
    with pytest.warns(RuntimeWarning, match="2 samples match"):
        assert math.isnan(sl.sample_entropy([1, 2, 3, 4, 5, 6], r=0.5))


@given(any_series)
def test_invariance(x):
    x = np.round(x * 64) / 64  # so that the offset is exact
    moved = 8 * x + 2**30
    assert sl.permutation_entropy(moved, 4) == sl.permutation_entropy(x, 4)
    assert sl.slope_entropy(moved, 4, 4.0, 0.008) == sl.slope_entropy(x, 4, 0.5, 0.001)
    assert sl.sample_entropy(moved, 1) == sl.sample_entropy(x, 1)


@pytest.mark.parametrize("measure", [sl.slope_entropy, sl.permutation_entropy, sl.sample_entropy])
def test_threads_and_order_change_nothing(measure):
    X = [series("ties", 200 + 10 * seed, seed) for seed in range(30)]
    assert_array_equal(measure(X[::-1], 3, n_jobs=2)[::-1], measure(X, 3))


@pytest.mark.parametrize("family", ["shannon", "renyi", "tsallis"])
@pytest.mark.parametrize("order", [1, 2, 2000])
def test_normalised_permutation_entropy_spans_0_to_1(family, order):
    values = sl.permutation_entropy(
        [[1, 2, 1, 2, 1], [1, 2, 3, 4, 5]], 2, normalize=True, family=family, order=order
    )
    assert_allclose(values, [1, 0], atol=1e-12)


def test_memory_follows_the_series_not_m():
    x = series("noisy", 5000)
    sl.permutation_entropy(x, 20)
    tracemalloc.start()
    sl.permutation_entropy(x, 20), sl.slope_entropy(x, 20)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * x.nbytes


def test_too_short_names_series_and_both_lengths():
    with pytest.raises(
        sl.InputError, match=r"series 1 has 4 samples, but m = 3 with delay 2 needs at least 5"
    ):
        sl.permutation_entropy([range(9), range(4)], delay=2)


@pytest.mark.parametrize(
    "setting",
    [
        {"m": 1},
        {"m": 29},
        {"m": 3.0},
        {"m": []},
        {"m": [[3]]},
        {"gamma": -1},
        {"gamma": np.nan},
        {"delta": 2},
        {"delay": 0},
        {"denominator": "x"},
        {"n_jobs": 0},
        {"gamma_fall": [1, 2]},
    ],
)
def test_bad_setting_is_named(setting):
    with pytest.raises(sl.InputError, match=next(iter(setting))):
        sl.slope_entropy(EXAMPLE, **setting)
