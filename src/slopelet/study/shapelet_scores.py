"""The classification stage of the shapelet study."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve
from sklearn.naive_bayes import GaussianNB

from slopelet.data.dataset import Dataset
from slopelet.series import Floats, Integers
from slopelet.shapelets.evaluation import metrics, paper_classifiers, predictions
from slopelet.study.shapelet_search import Search, describe, pooled_folds

_POOLED_OVER_FOLDS = -1


def classify(series: Path, features: Path, out: Path, searches: list[Search], seed: int) -> None:
    """Fit on the archive's training split and score on its test split."""
    dataset, matrices, rows = Dataset.load(series), np.load(features), []
    classes, train = dataset.classes, dataset.parts == "train"
    for index, search in enumerate(searches):
        X = matrices[f"{index}_0"]
        for name, model in paper_classifiers(seed).items():
            outcome = predictions(model.fit(X[train], classes[train]), X[~train], classes.max() + 1)
            rows.append(
                {
                    **describe(search),
                    "classifier": name,
                    **metrics(classes[~train], *outcome),
                    "test": np.sum(~train),
                }
            )
    pd.DataFrame(rows).to_csv(out, index=False)


def _bayes_by_fold(
    matrices: list[Floats], classes: Integers, folds: Integers
) -> tuple[Integers, Floats]:
    predicted, scores = np.empty_like(classes), np.empty((len(classes), classes.max() + 1))
    for fold, X in enumerate(matrices):
        unseen = folds == fold
        model = GaussianNB().fit(X[~unseen], classes[~unseen])
        predicted[unseen], scores[unseen] = predictions(model, X[unseen], scores.shape[1])
    return predicted, scores


def cross_validate(
    raw: Path,
    series: Path,
    pooled: Path,
    folded: Path,
    scores: Path,
    curves: Path,
    widths: list[int],
    folds: dict[str, int],
) -> None:
    """Naive Bayes on all series: with no shapelets, those from all, and each fold's own."""
    dataset = Dataset.load(series)
    classes, assigned = dataset.classes, pooled_folds(dataset, **folds)
    count = assigned.max() + 1
    inputs: dict[tuple[str, int], list[Any]] = {}
    for name, batch in (("raw", Dataset.load(raw).batch), ("normalised", dataset.batch)):
        inputs[name, 0] = [np.array([row[: batch.shortest] for row in batch.rows()])] * count
    with np.load(pooled) as from_all, np.load(folded) as from_fold:
        for index, width in enumerate(widths):
            inputs["paper", width] = [from_all[f"{index}_0"]] * count
            inputs["held_out", width] = [from_fold[f"{index}_{fold}"] for fold in range(count)]
    rows, lines = [], []
    for (protocol, width), matrices in inputs.items():
        predicted, class_scores = _bayes_by_fold(matrices, classes, assigned)
        for fold in range(_POOLED_OVER_FOLDS, count):
            chosen = (assigned == fold) | (fold == _POOLED_OVER_FOLDS)
            rows.append(
                {
                    "protocol": protocol,
                    "width": width,
                    "fold": fold,
                    **metrics(classes[chosen], predicted[chosen], class_scores[chosen]),
                }
            )
        false, true, _ = roc_curve(classes == 0, class_scores[:, 0])
        lines.append(
            pd.DataFrame(
                {
                    "protocol": protocol,
                    "width": width,
                    "false_positive": false,
                    "true_positive": true,
                }
            )
        )
    pd.DataFrame(rows).to_csv(scores, index=False)
    pd.concat(lines).to_csv(curves, index=False)
