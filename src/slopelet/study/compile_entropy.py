"""Fill the compile cache with the kernels that the entropy study's jobs share."""

from pathlib import Path

import numpy as np

from slopelet.entropy.grid import Grid, grid_features
from slopelet.entropy.protocol import Experiment, Protocol
from slopelet.series import as_batch, normalized


def compile_kernels(marker: Path) -> None:
    batch = normalized(as_batch(np.sin(np.arange(160).reshape(4, 40))))
    features = grid_features(batch, ["slope"], ["trace"], [50], "listing", Grid())
    experiment = Experiment(features, np.arange(4) % 2, np.arange(4), Protocol(2, 1, 1, 1))
    experiment.in_sample(experiment.blocks())
    marker.touch()
