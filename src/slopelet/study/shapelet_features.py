"""The transform stage: merge a search's parts, choose the shapelets, and measure every series."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from slopelet.data.dataset import Dataset
from slopelet.errors import naming
from slopelet.shapelets.audit import matching_audit
from slopelet.shapelets.distances import shapelet_distances
from slopelet.shapelets.recipe import Recipe
from slopelet.shapelets.selection import choose_shapelets
from slopelet.study.shapelet_search import Search, describe, load_finalists, searched


def transform(
    series: list[Path],
    finalists: list[Path],
    features: Path,
    shapelets: Path,
    searches: list[Search],
) -> None:
    matrices: dict[str, Any] = {}
    tables = []
    for index, (path, search) in enumerate(zip(series, searches, strict=True)):
        dataset, recipe = Dataset.load(path), Recipe(**search["recipe"])
        training = searched(dataset, search).batch
        for fold, found in enumerate(load_finalists(finalists, index)):
            with naming(path.parent.name):
                chosen = choose_shapelets(training, found, recipe)
                matrices[f"{index}_{fold}"] = shapelet_distances(
                    chosen, dataset.batch, distance=recipe.distance
                )
            table = pd.DataFrame(
                [(s.series, s.start, s.length, s.quality) for s in chosen],
                columns=["series", "start", "length", "score"],
            )
            audit = (
                matching_audit(training, chosen, recipe) if recipe.matcher == "breakpoint" else {}
            )
            tables.append(table.assign(fold=fold, **describe(search), **audit))
    np.savez(features, **matrices)
    pd.concat(tables).to_csv(shapelets, index=False)
