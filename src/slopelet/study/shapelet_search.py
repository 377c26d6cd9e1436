"""The search stage of the shapelet study, for a share of the candidates."""

from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from slopelet.data.dataset import Dataset
from slopelet.errors import naming
from slopelet.runtime.clock import fastest, hardware
from slopelet.series import Integers
from slopelet.shapelets.recipe import Finalist, Recipe
from slopelet.shapelets.search import find_finalists
from slopelet.study.parts import share
from slopelet.validation import assign_folds, fold_count

Search = dict[str, Any]


def searched(dataset: Dataset, search: Search) -> Dataset:
    return dataset if search["pooled"] else dataset.part("train")


def pooled_folds(dataset: Dataset, count: int, seed: int) -> Integers:
    classes, subjects = dataset.classes, dataset.subject_numbers
    return assign_folds(
        classes, subjects, fold_count(classes, subjects, count), np.random.default_rng(seed)
    )


def describe(search: Search) -> dict[str, Any]:
    return {
        "width": search["width"],
        **{key: search["recipe"][key] for key in ("matcher", "quality")},
    }


def _save(out: Path, found: list[list[list[Finalist]]]) -> None:
    arrays: dict[str, Any] = {
        f"{i}_{fold}": np.reshape(finalists, (-1, 4))
        for i, folds in enumerate(found)
        for fold, finalists in enumerate(folds)
    }
    np.savez(out, **arrays)


def load_finalists(parts: list[Path], index: int) -> list[list[Finalist]]:
    """For each fold of one search, the finalists of all its parts."""
    folds: dict[str, list[Finalist]] = {}
    for path in parts:
        with np.load(path) as stored:
            for key in (key for key in stored.files if key.startswith(f"{index}_")):
                folds.setdefault(key, []).extend(
                    Finalist(q, *map(int, place)) for q, *place in stored[key].tolist()
                )
    return list(folds.values())


def search(
    series: list[Path],
    out: Path,
    searches: list[Search],
    part: list[int],
    folds: dict[str, int] | None,
    n_jobs: int = 1,
) -> None:
    """Searches of the same series differ only in their quality measure, and share one pass."""
    found = []
    for path, pairs in groupby(zip(series, searches, strict=True), lambda pair: pair[0]):
        wanted = [search for _, search in pairs]
        dataset, members = searched(Dataset.load(path), wanted[0]), None
        if folds:
            assigned = pooled_folds(dataset, **folds)
            members = assigned != np.unique(assigned)[:, None]
        recipe, sources = Recipe(**wanted[0]["recipe"]), share(dataset.batch.size, part)
        qualities = [search["recipe"]["quality"] for search in wanted]
        with naming(path.parent.name):
            lists = find_finalists(
                dataset.batch, dataset.classes, recipe, members, sources, n_jobs, qualities
            )
        each = len(lists) // len(wanted)
        found += [lists[low : low + each] for low in range(0, len(lists), each)]
    _save(out, found)


def timed_search(
    series: list[Path], out: Path, seconds: Path, searches: list[Search], part: list[int]
) -> None:
    found, rows = [], []
    for path, wanted in zip(series, searches, strict=True):
        dataset = searched(Dataset.load(path), wanted)
        work = partial(find_finalists, dataset.batch, dataset.classes, Recipe(**wanted["recipe"]))
        with naming(path.parent.name):
            work(sources=range(1))  # warm-up
            taken, finalists = fastest(
                partial(work, sources=share(dataset.batch.size, part)), total=0.1
            )
        found.append(finalists)
        rows.append({**describe(wanted), "seconds": taken, "hardware": hardware()})
    _save(out, found)
    pd.DataFrame(rows).to_csv(seconds, index=False)
