"""What every comparison needs: both workers, the data, and a check that the answers agree."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from worker import Worker

import slopelet as sl


class Ratio(NamedTuple):
    """Seconds for the same work."""

    work: str
    target: float
    case: str
    ours: float
    peer: str
    theirs: float

    @property
    def times(self) -> float:
        return self.theirs / self.ours


class Bench(NamedTuple):
    ours: Worker
    peers: Worker
    folders: list[Path]

    def compare(
        self, work: str, target: float, case: str, call: str, peers: str, **inputs: Any
    ) -> Ratio:
        """Time ours and each peer. The fastest counts, and one at least must give our answer."""
        ours = self.ours.time(call, **inputs)
        theirs = {peer: self.peers.time(f"{call}_{peer}", **inputs) for peer in peers.split()}
        agree = [
            peer
            for peer, timed in theirs.items()
            if np.shape(timed.answer) == np.shape(ours.answer)
            and np.allclose(timed.answer, ours.answer, 1e-6, 1e-6)
        ]
        if not agree:
            raise AssertionError(f"{work}, {case}: {ours.answer} against {theirs}")
        fastest = min(theirs, key=lambda peer: theirs[peer].seconds)
        peer = fastest if fastest in agree else f"{fastest} (value checked on {agree[0]})"
        return Ratio(work, target, case, ours.seconds, peer, theirs[fastest].seconds)

    def path(self, name: str, split: str = "TRAIN") -> Path | None:
        found = (path for f in self.folders for path in f.glob(f"{name}/{name}_{split}*"))
        return next(found, None)

    def data(self, name: str, split: str = "TRAIN") -> Any:
        return sl.read_dataset(self.path(name, split) or self.folders[0] / name)

    def enlarged(self, name: str, times: int, split: str = "TRAIN") -> Any:
        """A split repeated, with a little noise so that no two series are the same."""
        X, y = self.data(name, split)
        X = np.tile(X, (times, 1))
        return X + np.random.default_rng(0).normal(0, 0.02 * X.std(), X.shape), np.tile(y, times)
