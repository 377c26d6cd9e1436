"""What a job needs, from the size of its data set. docs/cluster.md checks this against runs.

The rates are seconds of one 2023 server core, and bytes. `source` is a data set's source.json.
"""

import math
from typing import Any, NamedTuple

Source = dict[str, Any]

_START_SECONDS, _START_BYTES = 1.0, 300e6
_SECONDS_A_THREAD, _MOST_THREADS = 5, 16
# Room for a slower or busier node.
_TIME_MARGIN, _MEMORY_MARGIN = 5, 1.5


class Cost(NamedTuple):
    seconds: float
    bytes: float

    @property
    def threads(self) -> int:
        return max(1, min(_MOST_THREADS, int(self.seconds / _SECONDS_A_THREAD)))

    @property
    def mem_mb(self) -> int:
        return math.ceil(self.bytes * _MEMORY_MARGIN / 1e6)

    @property
    def runtime(self) -> int:
        """Minutes, as if on one thread, with time to compile."""
        return 3 + math.ceil(self.seconds * _TIME_MARGIN / 60)


def _job(seconds: float, size: float) -> Cost:
    return Cost(_START_SECONDS + seconds, _START_BYTES + size)


def part_count(work: float, work_a_part: float, source: Source) -> int:
    return max(1, min(math.ceil(work / work_a_part), source["train_series"]))


def reading(source: Source) -> Cost:
    return _job(3e-7 * source["samples"], 80 * source["samples"])


def _cells(percents: int) -> int:
    return 77 * (1 + 3 * percents)


def entropy_features(source: Source, percents: int, parts: int) -> Cost:
    seconds = 2e-7 * (1 + percents) * source["samples"] / parts
    stored = 16 * _cells(percents) * source["series"] / parts
    return _job(seconds, 16 * source["samples"] + 60 * source["samples"] / parts + stored)


def entropy_validation(source: Source, percents: int, protocol: dict[str, int]) -> Cost:
    trials = protocol["shuffles"] + protocol["folds"] * (
        protocol["repeats"] + protocol["held_out_shuffles"]
    )
    rate = 1e-9 if source["classes"] == 2 else 7e-10 * source["classes"]
    values = _cells(percents) * source["series"]
    return _job(
        rate * values * trials, 40 * values + 64 * trials * source["series"] + 8 * source["samples"]
    )


def entropy_sensitivity(source: Source, percents: int, protocol: dict[str, int]) -> Cost:
    features, validation = (
        entropy_features(source, percents, 1),
        entropy_validation(source, percents, protocol),
    )
    return Cost(features.seconds + validation.seconds / 2, max(features.bytes, validation.bytes))


def entropy_timing(source: Source) -> Cost:
    return _job(0.3 + 2e-6 * source["samples"], 60 * source["samples"])


def percent_step(source: Source, seconds: float = 120) -> int:
    """The finest step between percents at which a user's entropy study takes about `seconds`."""
    protocol = {"shuffles": 1000, "folds": 10, "repeats": 10, "held_out_shuffles": 200}
    for step in (1, 2, 5, 10, 20):
        percents = 1 + 60 // step
        if (
            entropy_features(source, percents, 1).seconds
            + entropy_validation(source, percents, protocol).seconds
            <= seconds
        ):
            return step
    return 30


def _searched_samples(source: Source, search: dict[str, Any]) -> float:
    return float(source["samples" if search["pooled"] else "train_samples"] / search["width"])


def search_operations(source: Source, searches: list[dict[str, Any]]) -> float:
    """(candidate, window, length) triples, weighted by their cost relative to the plain search."""
    total = 0.0
    for search in searches:
        recipe = search["recipe"]
        weight = 0.35 if recipe["matcher"] == "breakpoint" else 1
        if recipe["distance"] == "dtw":
            weight *= 150
        elif recipe["quality"] != "f_stat":
            weight *= 1 + 3 / len(searches)  # they share their distances
        total += weight * _searched_samples(source, search) ** 2 * recipe["max_length"]
    return total


def search(source: Source, searches: list[dict[str, Any]], parts: int) -> Cost:
    def held(search: dict[str, Any]) -> float:
        # Rank measures hold float64 terms, and each thread a source's distances and their keys.
        per_term = 9 if search["recipe"]["quality"] == "f_stat" else 18 + 16 * _MOST_THREADS
        return float(per_term * _searched_samples(source, search) * search["recipe"]["max_length"])

    return _job(
        3.3e-11 * search_operations(source, searches) / parts, 130e6 + max(map(held, searches))
    )


def transform(source: Source, searches: list[dict[str, Any]]) -> Cost:
    slower = 20 if searches[0]["recipe"]["distance"] == "dtw" else 1
    seconds = 1e-7 * slower * source["samples"] + 3e-4 * source["series"]
    return _job(
        (10 if searches[0]["pooled"] else 1) * len(searches) * seconds,
        40 * source["samples"] + 2e4 * len(searches) * source["series"],
    )


def classifier(source: Source) -> Cost:
    return _job(1 + 5e-6 * source["samples"], 80 * source["samples"] + 3e5 * source["series"])


def own_shapelets(source: Source) -> Cost:
    once = classifier(source)
    return Cost(100 + 10 * once.seconds, once.bytes)
