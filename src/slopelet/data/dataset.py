"""Series with their labels, as readers give them and as the workflow stores them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from slopelet.errors import InputError
from slopelet.series import Batch, Integers
from slopelet.validation import encode_labels


@dataclass(frozen=True)
class Dataset:
    """`parts` names each record's split. An empty label or subject is unknown."""

    batch: Batch
    labels: Any
    subjects: Any
    parts: Any

    @property
    def class_names(self) -> Any:
        return encode_labels(self.labels)[0]

    @property
    def classes(self) -> Integers:
        return encode_labels(self.labels)[1]

    @property
    def has_subjects(self) -> bool:
        return bool((self.subjects != "").all())

    @property
    def subject_numbers(self) -> Integers:
        if not self.has_subjects:
            return np.arange(self.batch.size)
        return np.unique(self.subjects, return_inverse=True)[1]

    def take(self, indices: Any) -> "Dataset":
        return Dataset(
            self.batch.take(indices),
            self.labels[indices],
            self.subjects[indices],
            self.parts[indices],
        )

    def part(self, name: str) -> "Dataset":
        if name not in self.parts:
            raise InputError(f"the data set has no {name} split")
        return self.take(np.flatnonzero(self.parts == name))

    def as_part(self, name: str) -> "Dataset":
        return replace(self, parts=np.full(self.batch.size, name))

    @staticmethod
    def join(datasets: Sequence["Dataset"]) -> "Dataset":
        columns = zip(*((d.labels, d.subjects, d.parts) for d in datasets), strict=True)
        return Dataset(Batch.join([d.batch for d in datasets]), *map(np.concatenate, columns))

    def save(self, path: Path) -> None:
        names = np.array(self.batch.names or range(self.batch.size), str)
        np.savez(
            path,
            values=self.batch.values,
            bounds=self.batch.bounds,
            names=names,
            labels=self.labels,
            subjects=self.subjects,
            parts=self.parts,
        )

    @staticmethod
    def load(path: Path) -> "Dataset":
        with np.load(path, allow_pickle=False) as stored:
            bounds = stored["bounds"]
            batch = Batch(
                stored["values"], bounds, int(np.diff(bounds).min()), names=stored["names"].tolist()
            )
            return Dataset(batch, stored["labels"], stored["subjects"], stored["parts"])
