"""Fill the compile cache with the kernels that the shapelet study's jobs share."""

from pathlib import Path

import numpy as np

from slopelet.series import as_batch
from slopelet.shapelets.recipe import Recipe
from slopelet.shapelets.search import find_finalists


def compile_kernels(marker: Path) -> None:
    batch = as_batch(np.sin(np.arange(160).reshape(4, 40)))
    find_finalists(batch, np.arange(4) % 2, Recipe(matcher="breakpoint"))
    find_finalists(batch, np.arange(4) % 2, Recipe(quality="mood"))
    marker.touch()
