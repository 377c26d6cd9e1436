"""Seeded series for tests."""

import numpy as np

KINDS = ("noisy", "smooth", "ties", "steps")


def series(kind, length, seed=0):
    rng = np.random.default_rng(seed)
    noise = rng.normal(size=length)
    return {
        "noisy": noise,
        "smooth": np.sin(np.arange(length) / rng.uniform(5, 9) + noise[0]) + 1e-4 * noise,
        "ties": rng.integers(0, 4, length).astype(float),
        "steps": np.repeat(noise, 7)[:length],
    }[kind]


def two_classes(count=16, length=60, seed=0):
    """Class 1 is a random walk with a spike; class 0 is white noise."""
    X, y = np.random.default_rng(seed).normal(size=(count, length)), np.arange(count) % 2
    X[y == 1] = X[y == 1].cumsum(axis=1) / 3
    X[y == 1, length // 2 : length // 2 + 6] += [0, 4, 8, -8, -4, 0]
    return X, y


def write_archive(mirror, name, seed=0, **size):
    """A made-up data set in the archive's layout."""
    (mirror / name).mkdir(parents=True, exist_ok=True)
    for offset, split in enumerate(("TRAIN", "TEST")):
        X, y = two_classes(seed=2 * seed + offset, **size)
        np.savetxt(mirror / name / f"{name}_{split}.tsv", np.column_stack([y + 1, X]), "%.6g", "\t")
