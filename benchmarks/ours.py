"""slopelet's side of each comparison. A function prepares its input and returns the timed call."""

import subprocess
import sys

import numpy as np

import slopelet as sl
from slopelet.shapelets.recipe import Shapelet


def slope_grid(X, m, gamma):
    return lambda: sl.slope_entropy(X, m, gamma)


def slope(x, m, gamma):
    return lambda: sl.slope_entropy(x, m, gamma)


def permutation_grid(X, m):
    return lambda: sl.permutation_entropy(X, m)


def permutation(x, m):
    return lambda: sl.permutation_entropy(x, m)


def sample(x, r):
    return lambda: sl.sample_entropy(x, 2, r)


def features(X, m):
    estimator = sl.EntropyFeatures("permutation", m, normalize=False)
    return lambda: estimator.fit_transform(X)


def entropy_classifier(X, y, n_jobs):
    return lambda: sl.EntropyClassifier(n_jobs=n_jobs).fit(X, y).thresholds_


def search(X, y, **settings):
    def fit():
        found = sl.ShapeletTransform(**settings).fit(X, y).shapelets_
        return [(s.series, s.start, s.length) for s in found]

    return fit


def transform(X, y, shapelets):
    estimator = sl.ShapeletTransform(1).fit(X[:20], y[:20])
    estimator.shapelets_ = [Shapelet(values, 0, 0, len(values), 0.0) for values in shapelets]
    return lambda: estimator.transform(X)


def classify(X, y, unseen, **settings):
    return lambda: sl.ShapeletClassifier(**settings).fit(X, y).predict(unseen)


def paa(X, width):
    return lambda: sl.paa(X, width)


def znormalize(X):
    return lambda: sl.znormalize(X)


def downsample(X, percent):
    return lambda: sl.uniform_downsample(X, percent, variant="equation")


def read(path):
    return lambda: sl.read_dataset(path)[0]


def _printed(*arguments):
    return lambda: subprocess.check_output([sys.executable, *arguments], text=True)


def first_entropy(x):
    run = _printed("-c", f"import slopelet; print(slopelet.permutation_entropy({x}))")
    return lambda: float(run())


def first_distance(x):
    run = _printed("-c", f"import slopelet; print(*slopelet.shapelet_distances([0, 1, 0], {x}))")
    return lambda: float(run())


def command(path):
    run = _printed("-m", "slopelet", "entropy", path, "--measure", "permutation")
    return lambda: np.loadtxt(run().splitlines(), delimiter=",", skiprows=1, usecols=-1)


def multiply_adds(steps):
    from peak import multiply_adds

    return lambda: multiply_adds(np.zeros(64, np.float32), steps)
