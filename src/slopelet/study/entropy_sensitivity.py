"""Rerun the entropy study with one reading flipped at a time."""

from pathlib import Path
from typing import Any

import pandas as pd

from slopelet.data.dataset import Dataset
from slopelet.downsample import SELECTING_SCHEMES
from slopelet.entropy.grid import Grid, grid_features
from slopelet.entropy.protocol import Experiment, Protocol
from slopelet.entropy.summary import best_cells_table
from slopelet.study.prepare import selected


def flip(
    raw: Path,
    out: Path,
    flips: list[dict[str, Any]],
    percents: list[int],
    grid: dict[str, Any],
    protocol: dict[str, Any],
    n_jobs: int = 1,
) -> None:
    tables = []
    for flipped in flips:
        dataset = selected(Dataset.load(raw), **flipped["selection"])
        measures = (
            ["slope"] if flipped["reading"].startswith("denominator") else ["slope", "permutation"]
        )
        settings = Grid(**grid, denominator=flipped["denominator"])
        features = grid_features(
            dataset.batch,
            measures,
            SELECTING_SCHEMES,
            percents,
            flipped["variant"],
            settings,
            n_jobs,
        )
        experiment = Experiment(
            features, dataset.classes, dataset.subject_numbers, Protocol(**protocol), n_jobs
        )
        tables.append(best_cells_table(experiment).assign(reading=flipped["reading"]))
    pd.concat(tables).to_csv(out, index=False)
