"""Slow versions written from the definitions in docs/methods.md, without slopelet."""

import math
from collections import Counter
from itertools import pairwise

import numpy as np
from scipy import stats


def znormalize(x, magnitude=None):
    x = np.asarray(x, float)
    magnitude = np.abs(x).max() if magnitude is None else magnitude
    x = x - x[0]
    return (x - x.mean()) / x.std() if x.std() > 1e-13 * magnitude else np.zeros(len(x))


def windows(x, m, delay=1):
    return [x[i : i + (m - 1) * delay + 1 : delay] for i in range(len(x) - (m - 1) * delay)]


def entropy(patterns, family="shannon", order=2.0, by_patterns=False):
    counts = np.array(list(Counter(patterns).values()))
    p = counts / counts.sum()
    if family == "renyi":
        return math.log2(np.sum(p**order)) / (1 - order)
    if family == "tsallis":
        return (1 - np.sum(p**order)) / (order - 1)
    p = counts / len(counts) if by_patterns else p
    return -np.sum(p * np.log2(p))


def slope_entropy(
    x, m, gamma, delta=0.001, denominator="patterns", gamma_fall=None, delay=1, **kind
):
    def symbol(d):
        if delta is not None and abs(d) <= delta:
            return 0
        if d >= 0:
            return 2 if d > gamma else 1
        return -2 if -d > (gamma if gamma_fall is None else gamma_fall) else -1

    patterns = [tuple(symbol(b - a) for a, b in pairwise(w)) for w in windows(x, m, delay)]
    return entropy(patterns, by_patterns=denominator == "patterns", **kind)


def permutation_entropy(x, m, delay=1, **kind):
    return entropy([tuple(np.argsort(w, kind="stable")) for w in windows(x, m, delay)], **kind)


def sample_entropy(x, m, r, delay=1):
    templates = np.array(windows(x, m + 1, delay))
    close = np.abs(templates[:, None] - templates) <= r
    a, b = (np.triu(close[..., :size].all(axis=2), 1).sum() for size in (m + 1, m))
    return -math.log(a / b) if a else math.inf if b else math.nan


def downsample(x, percent, scheme, variant):
    size, n = len(x), len(x) * percent // 100
    trace = [0.0]
    for a, b in pairwise(x):
        trace.append(trace[-1] + abs(b - a))
    step = trace[-1] / (n - 1)
    if variant == "equation" and scheme == "uniform":
        return [x[q * (size - 1) // (n - 1)] for q in range(n)]
    if variant == "equation":
        return [x[next(i for i, t in enumerate(trace) if t >= q * step)] for q in range(n - 1)] + [
            x[-1]
        ]
    kept, q, c = [x[0]], 1, 0.0
    for i in range(1, size):
        c += n / size
        if trace[i] >= q * step if scheme == "trace" else c > 1:
            kept.append(x[i])
            q, c = q + 1, c - 1
    return [*kept, x[-1]]


def paa(x, width):
    return np.array([np.mean(x[i : i + width]) for i in range(0, len(x), width)])


def threshold_rule(values, labels):
    """(right answers, threshold, label below it) for two classes."""
    ordered = sorted(values)
    gaps = [(a + b) / 2 for a, b in pairwise(ordered) if b - a > 1e-10 * max(1, abs(a), abs(b))]
    rules = [
        (np.sum(np.where(values > t, 1 - low, low) == labels), t, low)
        for t in [*gaps, np.inf]
        for low in (0, 1)
    ]
    return max(rules, key=lambda rule: rule[0])


def dtw(a, b):
    band, cost = max(1, len(a) // 10), np.full((len(a) + 1, len(a) + 1), np.inf)
    cost[0, 0] = 0
    for i in range(len(a)):
        for j in range(max(0, i - band), min(len(a), i + band + 1)):
            cost[i + 1, j + 1] = (a[i] - b[j]) ** 2 + min(
                cost[i, j], cost[i, j + 1], cost[i + 1, j]
            )
    return cost[-1, -1] / len(a)


def distance(shapelet, x, warp=False, starts=None):
    """With `starts`, only those windows count, and constant ones; 4 if there is none."""
    shape, magnitude = znormalize(shapelet), np.abs(x).max()
    found = [znormalize(w, magnitude) for w in windows(x, len(shape))]
    found = [w for i, w in enumerate(found) if starts is None or i in starts or not w.any()]
    return min((dtw(shape, w) if warp else np.mean((shape - w) ** 2) for w in found), default=4.0)


def quality(distances, labels, measure):
    distances = np.round(distances, 11)
    groups = [distances[labels == c] for c in np.unique(labels)]
    if np.ptp(distances) == 0:
        return 0.0
    if measure == "f_stat":
        between = sum((g.mean() - distances.mean()) ** 2 for g in groups) / (len(groups) - 1)
        within = sum(np.sum((g - g.mean()) ** 2) for g in groups) / (len(labels) - len(groups))
        return between / within if within > 1e-24 else np.inf
    if measure == "kruskal_wallis":
        return stats.kruskal(*groups).statistic
    if measure == "mood":
        above = distances > np.median(distances)
        return stats.median_test(*groups, correction=False).statistic if above.any() else 0.0
    sides = [(labels[distances <= d], labels[distances > d]) for d in np.unique(distances)[:-1]]
    return entropy(labels) - min(sum(len(s) * entropy(s) for s in pair) for pair in sides) / len(
        labels
    )


def without_overlaps(ranked, count, overlap):
    kept = []
    for score, s, start, length in sorted(ranked):
        shared = (
            min(start + length, b + n) - max(start, b) > overlap * min(length, n)
            for _, t, b, n in kept
            if t == s
        )
        if len(kept) < count and not any(shared):
            kept.append((score, s, start, length))
    return kept


def finalists(series, labels, lengths, measure, count, warp=False, offsets=None):
    """(quality, series, start, length), best first, after the overlap filter."""

    def scored(s, start, length, offsets):
        window = series[s][start : start + length]
        distances = [
            distance(window, other, warp, None if offsets is None else start + offsets[s][t])
            for t, other in enumerate(series)
        ]
        return -float(f"{quality(distances, labels, measure):.7g}"), s, start, length

    ranked = []
    for s, x in enumerate(series):
        mine = [
            scored(s, start, length, offsets)
            for length in lengths
            for start, window in enumerate(windows(x, length))
            if znormalize(window, np.abs(x).max()).any()
        ]
        if offsets is not None:
            shortlist = without_overlaps(mine, math.ceil(6 * count / len(series)), 0.8)
            mine = [scored(*place, None) for _, *place in shortlist]
        ranked += mine
    return [(-score, *place) for score, *place in without_overlaps(ranked, count, 0.5)]


def key_breakpoints(x):
    """For series with no two equal neighbours."""
    turns = [
        0,
        *(i for i in range(1, len(x) - 1) if (x[i] - x[i - 1]) * (x[i + 1] - x[i]) < 0),
        len(x) - 1,
    ]
    swings = np.abs(np.diff(x[turns]))
    keys = sorted(
        {
            0,
            len(x) - 1,
            *(t for k in np.flatnonzero(swings >= swings.mean()) for t in turns[k : k + 2]),
        }
    )
    peak = {t: x[t] > x[t + 1 if t == 0 else t - 1] for t in turns}
    between = [
        a + (np.argmin if peak[a] else np.argmax)(x[a:b])
        for a, b in pairwise(keys)
        if peak[a] == peak[b]
    ]
    return sorted(keys + between), peak


def offsets(a, b, count):
    def described(x):
        keys, peak = key_breakpoints(x := znormalize(x))
        for k, t in enumerate(keys):
            vectors = {}
            for step in (-3, -2, -1, 1, 2, 3):
                if 0 <= k + step < len(keys):
                    time, rise = abs(keys[k + step] - t), x[keys[k + step]] - x[t]
                    time = time if time <= 4 else 4 + math.log(time / 4, 1.25)
                    vectors[step] = (
                        rise > 0,
                        round(64 * time),
                        round(64 * math.log(max(abs(rise), 1e-3), 1.5)),
                    )
            yield t, peak[t], vectors

    votes, peaks = Counter(), [sum(peak for _, peak, _ in described(x)) for x in (a, b)]
    for s, s_peak, mine in described(a):
        for t, t_peak, theirs in described(b) if s_peak or math.prod(peaks) <= 100 else ():
            pairs = [(mine[k], theirs[k]) for k in mine.keys() & theirs.keys() if s_peak == t_peak]
            alike = sum(
                u[0] == v[0] and abs(u[1] - v[1]) <= 64 and abs(u[2] - v[2]) <= 64 for u, v in pairs
            )
            votes.update({t - s - 1: alike / 2, t - s: alike, t - s + 1: alike / 2})
    ends = len(b) - len(a)
    return sorted(
        range(1 - len(a), len(b) + 1), key=lambda o: (o != 0, o != ends, -votes[o], abs(o), o < 0)
    )[:count]
