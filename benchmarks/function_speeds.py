"""Entropies, downsampling, reading and start-up, beside the fastest peer."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from bench import Bench, Ratio

import slopelet as sl
from slopelet.entropy.grid import PAPER_GAMMA, PAPER_M


def _series(lengths: tuple[int, ...]) -> Iterator[tuple[str, np.ndarray]]:
    for length in lengths:
        noise = np.random.default_rng(length).normal(size=length)
        yield f"{length:,} smooth", np.sin(np.arange(length) / 17) + 1e-3 * noise
        yield f"{length:,} noisy", noise
        yield f"{length:,} tied", np.rint(1.5 * noise)


def grids(bench: Bench) -> Iterator[Ratio]:
    X, case = sl.znormalize(bench.data("Bonn")[0]), "Bonn, every tenth record"
    work, inputs = "Slope Entropy, 70-cell grid", {"X": X[::10], "m": PAPER_M}
    yield bench.compare(work, 1000, case, "slope_grid", "EntropyHub", gamma=PAPER_GAMMA, **inputs)
    # antropy breaks ties in no fixed order, so none are left.
    X = X + np.arange(X.shape[1]) * 1e-10
    work = "Permutation Entropy, 7-cell grid"
    yield bench.compare(work, 25, "Bonn", "permutation_grid", "antropy", X=X, m=PAPER_M)
    yield bench.compare("EntropyFeatures", 2, "Bonn", "features", "antropy", X=X, m=PAPER_M)


def values(bench: Bench) -> Iterator[Ratio]:
    for case, x in _series((300, 4097, 10**6)):
        work, peers = "Slope Entropy, one value", "EntropyHub NeuroKit2"
        yield bench.compare(work, 50, case, "slope", peers, x=x, m=3, gamma=0.5)
    for (case, x), m in product(_series((300, 4097, 10**6)), (3, 5, 9, 14)):
        slow_too = len(x) < 10**6 and m < 10
        peers = "antropy" + " ordpy" * (slow_too or "tied" in case) + " NeuroKit2" * slow_too
        work = "Permutation Entropy, one value"
        yield bench.compare(work, 3, f"{case}, m = {m}", "permutation", peers, x=x, m=m)
    for case, x in _series((300, 4097, 10**6)):
        peers, runs = ("antropy NeuroKit2", 2) if len(x) < 10**6 else ("antropy", 1)
        inputs = {"least_runs": runs, "x": x, "r": 0.2 * x.std()}
        yield bench.compare("Sample Entropy", 4, case, "sample", peers, **inputs)


def shortening(bench: Bench) -> Iterator[Ratio]:
    for shape in ((50, 150), (4000, 250), (1, 10**6)):
        X, case = np.random.default_rng(0).normal(size=shape), f"{shape[0]:,} × {shape[1]:,}"
        peers = "pyts" + " aeon" * (X.size < 10**4)
        yield bench.compare("PAA", 2, case, "paa", peers, X=X, width=5)
        yield bench.compare("Z-normalising", 2, case, "znormalize", "pyts aeon", X=X)
        # aeon keeps every k-th sample, which is our rule where k divides the length less one.
        X = np.ascontiguousarray(X[:, :-1])
        percent = 100 * (X.shape[1] // 2 + 1) / X.shape[1]
        work = "Uniform downsampling"
        yield bench.compare(work, 2, case, "downsample", "aeon", X=X, percent=percent)


def files(bench: Bench) -> Iterator[Ratio]:
    samples = bench.folders[0] / "formats/ucr"
    paths = [bench.path("GunPoint"), bench.path("FordA", "TEST"), samples / "GunPoint_TRAIN.ts"]
    for path in [*paths, bench.path("ACSF1"), samples / "DP_Little_TRAIN.arff"]:
        yield bench.compare("Reading a file", 1, path.name, "read", "aeon", path=str(path))


def start_up(bench: Bench) -> Iterator[Ratio]:
    x, path = np.random.default_rng(0).normal(size=300).tolist(), str(bench.path("Herring"))
    yield bench.compare("Import and first entropy", 3, "300 noisy", "first_entropy", "antropy", x=x)
    yield bench.compare("Import and first distance", 2, "300 noisy", "first_distance", "aeon", x=x)
    yield bench.compare("`slopelet entropy`", 2, "Herring", "command", "antropy", path=path)
