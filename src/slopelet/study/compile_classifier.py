"""Fill the compile cache with ShapeletClassifier's kernels."""

from pathlib import Path

import numpy as np

from slopelet.shapelets.classifier import ShapeletClassifier


def compile_kernels(marker: Path) -> None:
    ShapeletClassifier(20).fit(np.sin(np.arange(160).reshape(4, 40)), np.arange(4) % 2)
    marker.touch()
