"""The classification stage of the entropy study."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from slopelet.data.dataset import Dataset
from slopelet.entropy.protocol import Experiment, Protocol
from slopelet.entropy.summary import best_cells_table, ranges_table
from slopelet.errors import naming
from slopelet.study.entropy_features import load_features


def validate(
    series: Path,
    features: list[Path],
    scores: Path,
    cells: Path,
    ranges: Path,
    protocol: dict[str, Any],
    n_jobs: int = 1,
) -> None:
    dataset = Dataset.load(series)
    with naming(series.parent.name):
        experiment = Experiment(
            load_features(features),
            dataset.classes,
            dataset.subject_numbers,
            Protocol(**protocol),
            n_jobs,
        )
    unit = "subject" if dataset.has_subjects else "record"
    majority = np.bincount(dataset.classes).max() / dataset.batch.size
    best_cells_table(experiment).assign(
        records=dataset.batch.size, unit=unit, majority=majority
    ).to_csv(scores, index=False)
    pd.DataFrame(experiment.features.cells).assign(in_sample=experiment.cell_scores()).to_csv(
        cells, index=False
    )
    ranges_table(experiment).to_csv(ranges, index=False)
