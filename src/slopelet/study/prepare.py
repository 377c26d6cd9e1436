"""The normalise, downsample and PAA stages."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from slopelet.data.dataset import Dataset
from slopelet.downsample import SELECTING_SCHEMES, compressed, kept_samples, usable_percents
from slopelet.series import as_batch, normalized


def selected(
    dataset: Dataset,
    part: str | None = None,
    first: int | None = None,
    last: int | None = None,
    last_seconds: float | None = None,
) -> Dataset:
    """The first or last records of each class in one part; of RR series, perhaps only the end."""
    dataset = dataset.part(part) if part else dataset
    if first or last:
        span = slice(first) if last is None else slice(-last, None)
        classes = dataset.classes
        dataset = dataset.take(
            np.sort(
                np.concatenate([np.flatnonzero(classes == c)[span] for c in np.unique(classes)])
            )
        )
    if last_seconds:
        ends = [x[np.cumsum(x[::-1])[::-1] <= last_seconds] for x in dataset.batch.rows()]
        dataset = replace(dataset, batch=as_batch(ends, dataset.batch.names))
    return replace(dataset, batch=normalized(dataset.batch))


def normalise(raw: Path, out: Path, selection: dict[str, Any]) -> None:
    selected(Dataset.load(raw), **selection).save(out)


def downsample(series: Path, out: Path, percents: list[int], variant: str) -> None:
    """Store the steps between kept samples: about a byte each, where values take eight."""
    batch = Dataset.load(series).batch
    usable = usable_percents(batch, percents)
    arrays: dict[str, Any] = {"percents": usable}
    for scheme in SELECTING_SCHEMES:
        for percent in usable:
            kept, bounds = kept_samples(batch, percent, scheme, variant)
            steps = np.diff(kept, prepend=0)
            arrays[f"{scheme}_{percent}"] = steps.astype(np.min_scalar_type(steps.max()))
            arrays[f"{scheme}_{percent}_bounds"] = bounds
    np.savez(out, **arrays)


def compress(series: Path, out: Path, width: int) -> None:
    dataset = Dataset.load(series)
    replace(dataset, batch=compressed(dataset.batch, width)).save(out)
