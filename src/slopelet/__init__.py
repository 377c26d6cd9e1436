"""Entropy and shapelet features for time-series classification.

Names load on first use, so that computing an entropy does not pay for importing scikit-learn.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from slopelet.data.read import read_dataset as read_dataset
    from slopelet.downsample import paa as paa
    from slopelet.downsample import trace_segmentation as trace_segmentation
    from slopelet.downsample import uniform_downsample as uniform_downsample
    from slopelet.entropy.estimators import EntropyClassifier as EntropyClassifier
    from slopelet.entropy.estimators import EntropyFeatures as EntropyFeatures
    from slopelet.entropy.measures import permutation_entropy as permutation_entropy
    from slopelet.entropy.measures import slope_entropy as slope_entropy
    from slopelet.entropy.sample import sample_entropy as sample_entropy
    from slopelet.errors import InputError as InputError
    from slopelet.series import znormalize as znormalize
    from slopelet.shapelets.classifier import ShapeletClassifier as ShapeletClassifier
    from slopelet.shapelets.distances import shapelet_distances as shapelet_distances
    from slopelet.shapelets.transform import ShapeletTransform as ShapeletTransform

__version__ = "0.1.0"

_HOMES = {
    "EntropyClassifier": "entropy.estimators",
    "EntropyFeatures": "entropy.estimators",
    "InputError": "errors",
    "ShapeletClassifier": "shapelets.classifier",
    "ShapeletTransform": "shapelets.transform",
    "paa": "downsample",
    "permutation_entropy": "entropy.measures",
    "read_dataset": "data.read",
    "sample_entropy": "entropy.sample",
    "shapelet_distances": "shapelets.distances",
    "slope_entropy": "entropy.measures",
    "trace_segmentation": "downsample",
    "uniform_downsample": "downsample",
    "znormalize": "series",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'slopelet' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"slopelet.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
