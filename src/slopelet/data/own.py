"""A user's data set, checked for what a study needs of it."""

from collections import Counter
from pathlib import Path
from typing import Any

from slopelet.data.dataset import Dataset
from slopelet.data.read import load_dataset
from slopelet.data.records import ReadOptions
from slopelet.errors import InputError, naming

SHORTEST_SERIES = 10
MOST_SERIES, MOST_SAMPLES, MOST_CLASSES = 20_000, 2 * 10**8, 100


def _labelled(path: str, options: ReadOptions, part: str) -> Dataset:
    dataset = load_dataset(Path(path), options).as_part(part)
    with naming(path):
        if not dataset.labels[0]:
            raise InputError(
                "no labels were found; set the label column option, or give each class a subfolder"
            )
        dataset.batch.require_length(SHORTEST_SERIES, "a study")
        sizes = dataset.batch.size, len(dataset.batch.values), len(dataset.class_names)
        for what, size, limit in zip(
            ("series", "samples", "classes"),
            sizes,
            (MOST_SERIES, MOST_SAMPLES, MOST_CLASSES),
            strict=True,
        ):
            if size > limit:
                raise InputError(f"{size:,} {what} are more than a study's limit of {limit:,}")
    return dataset


def load_own(path: str, test: str | None = None, **reading: Any) -> Dataset:
    options = ReadOptions(**reading)
    train = _labelled(path, options, "train")
    with naming(path):
        if len(train.class_names) < 2:
            raise InputError(
                f"every series has the label {str(train.labels[0])!r}; a study needs two classes "
                "or more"
            )
        members = Counter(
            label
            for label, _ in set(zip(train.labels.tolist(), train.subject_numbers, strict=True))
        )
        if lone := sorted(label for label, count in members.items() if count < 2):
            unit = "subject" if train.has_subjects else "series"
            raise InputError(
                f"class {lone[0]!r} has one {unit}; cross-validation needs two or more"
            )
        if (
            train.batch.values
            == train.batch.values[train.batch.bounds[:-1]].repeat(train.batch.lengths)
        ).all():
            raise InputError("every series is constant, so there is nothing to find")
    if not test:
        return train
    held_out = _labelled(test, options, "test")
    with naming(test):
        if unseen := sorted(set(held_out.labels.tolist()) - set(train.labels.tolist())):
            raise InputError(f"class {unseen[0]!r} is not in {path}")
        if train.has_subjects != held_out.has_subjects:
            raise InputError(f"subjects must be given both here and in {path}, or in neither")
        if train.has_subjects and (
            shared := sorted(set(train.subjects.tolist()) & set(held_out.subjects.tolist()))
        ):
            raise InputError(
                f"subject {shared[0]!r} is also in {path}, so the test would not be held out"
            )
        seen = {row.tobytes() for row in train.batch.rows()}
        if all(row.tobytes() in seen for row in held_out.batch.rows()):
            raise InputError(f"every series is also in {path}, so the test would not be held out")
    return Dataset.join([train, held_out])
