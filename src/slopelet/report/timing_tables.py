"""Both papers' tables of seconds."""

import pandas as pd

from slopelet.report.results import Results, published
from slopelet.report.seconds import entropy_seconds, measured_on, search_speeds
from slopelet.report.tables import (
    Columns,
    by_dataset,
    from_paper,
    joined,
    noted,
    skeleton,
    table_writer,
)


def _across_percents(
    results: Results, group: str, ours: pd.DataFrame, paper: pd.DataFrame, keys: Columns
) -> pd.DataFrame:
    """A row for each data set and key, with the paper's and our seconds at each percent."""
    names = [name for name, _ in keys.values()]
    frames, columns = [], dict(keys)
    for percent in ours["percent"].unique():
        for frame, source, prefix in ((paper, "paper", "paper_"), (ours, "ours", "at_")):
            rows = frame.loc[frame["percent"] == percent, ["dataset", *names, "seconds"]]
            if len(paper) or source == "ours":
                frames.append(rows.rename(columns={"seconds": f"{prefix}{percent}"}))
                columns[f"{percent} %, {source}"] = (
                    f"{prefix}{percent}",
                    "g" if source == "paper" else "seconds",
                )
    rows = skeleton(results, group, **{name: ours[name].unique() for name in names})
    rows = rows if len(paper) else rows[rows["dataset"].isin(results.available)]
    note = measured_on(ours) + (
        " The paper's are from Python on an Apple M3." if len(paper) else ""
    )
    return noted(by_dataset(results, group, joined(rows, *frames), columns), note)


def grid_seconds(results: Results, entropy: str) -> pd.DataFrame:
    def by_scheme(frame: pd.DataFrame) -> pd.DataFrame:
        frame = frame[frame["entropy"] == entropy]
        return pd.concat(
            frame[frame["downsampler"].isin(["none", s])].assign(downsampler=s)
            for s in ("trace", "uniform")
        )

    ours, paper = (
        by_scheme(entropy_seconds(results, whole_grid=True)),
        by_scheme(published("entropy_grid_seconds")),
    )
    return _across_percents(
        results, "entropy", ours, paper, {"Downsampling": ("downsampler", "name")}
    )


def value_seconds(results: Results, entropy: str | None = None) -> pd.DataFrame:
    ours, paper = entropy_seconds(results, whole_grid=False), published("entropy_single_seconds")
    if entropy is None:
        return _across_percents(
            results, "entropy", ours, paper[:0], {"Entropy": ("entropy", "name"), "m": ("m", ".0f")}
        )
    ours, paper = (frame[frame["entropy"] == entropy].astype({"m": int}) for frame in (ours, paper))
    return _across_percents(results, "timing", ours, paper, {"m": ("m", ".0f")})


def search_seconds(results: Results) -> pd.DataFrame:
    frame = joined(
        skeleton(results, "shapelets"),
        search_speeds(results),
        from_paper(published("shapelet_seconds")),
    )
    columns: Columns = {}
    for title, name in {
        "Exact": "exact",
        "PAA": "paa",
        "Matching": "paa_breakpoint",
        "Speed-up": "speedup",
    }.items():
        columns |= {f"{title}, paper": (f"paper_{name}", "g"), f"{title}, ours": (name, "seconds")}
    note = (
        measured_on(results.frame("recipe_seconds"))
        + " The paper's are from Java on a Core i7-3770."
    )
    return noted(by_dataset(results, "shapelets", frame, columns), note)


write = table_writer(grid_seconds, value_seconds, search_seconds)
