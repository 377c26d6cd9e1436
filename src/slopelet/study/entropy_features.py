"""The entropy stage: every grid cell's value for a share of the records."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from slopelet.data.dataset import Dataset
from slopelet.downsample import SELECTING_SCHEMES, downsampled, target_lengths
from slopelet.entropy.grid import Cell, Features, Grid, features_at
from slopelet.series import Batch
from slopelet.study.parts import share


def compute(
    series: Path,
    kept: Path,
    out: Path,
    measures: list[str],
    grid: dict[str, Any],
    control: bool,
    part: list[int],
    n_jobs: int = 1,
) -> None:
    whole = Dataset.load(series).batch
    mine = share(whole.size, part)
    if not mine:
        np.savez(out)
        return

    def features(batch: Batch, shortest: int, scheme: str, percent: int) -> Features:
        # The shortest of all records decides the cells, so that every part computes the same ones.
        return features_at(
            batch._replace(shortest=shortest), scheme, percent, measures, Grid(**grid), n_jobs
        )

    batch = whole.take(mine)
    found = [features(batch, whole.shortest, "none", 100)]
    with np.load(kept) as stored:
        percents = stored["percents"].tolist()
        for scheme in SELECTING_SCHEMES:
            for percent in percents:
                steps, bounds = stored[f"{scheme}_{percent}"], stored[f"{scheme}_{percent}_bounds"]
                low, high = bounds[mine.start], bounds[mine.stop]
                indices = steps[low:high].cumsum(dtype=np.int64) + steps[:low].sum(dtype=np.int64)
                shorter = batch.with_samples(
                    whole.values[indices], bounds[mine.start : mine.stop + 1] - low
                )
                found.append(features(shorter, int(np.diff(bounds).min()), scheme, percent))
    for percent in percents if control else []:
        shortest = int(target_lengths(whole.lengths, percent).min())
        found.append(
            features(downsampled(batch, percent, "antialiased"), shortest, "antialiased", percent)
        )
    cells, values = Features.join(found)
    np.savez(out, cells=np.frombuffer(json.dumps(cells).encode(), np.uint8), values=values)


def load_features(parts: list[Path]) -> Features:
    stored = [dict(np.load(path)) for path in parts]
    stored = [part for part in stored if part]
    cells = [Cell(*cell) for cell in json.loads(stored[0]["cells"].tobytes())]
    return Features(cells, np.concatenate([part["values"] for part in stored], axis=1)).finite()
