"""Measured seconds, in the layout of the published tables."""

import pandas as pd

from slopelet.report.results import Results


def measured_on(frame: pd.DataFrame) -> str:
    return f"Ours are on one thread of {'; '.join(frame['hardware'].dropna().unique())}."


def entropy_seconds(results: Results, *, whole_grid: bool) -> pd.DataFrame:
    frame = results.frame("entropy_seconds")
    return frame[frame["m"].isna()].drop(columns="m") if whole_grid else frame.dropna(subset="m")


def summed_parts(results: Results, plan: str) -> pd.Series:
    """Seconds by data set and PAA width."""
    return results.frame(f"{plan}_seconds").groupby(["dataset", "width"])["seconds"].sum()


def search_speeds(results: Results) -> pd.DataFrame:
    exact = summed_parts(results, "exact").groupby("dataset")
    matched = summed_parts(results, "recipe").droplevel("width")
    frame = pd.DataFrame({"exact": exact.first(), "paa": exact.last(), "paa_breakpoint": matched})
    return frame.assign(speedup=frame["exact"] / matched).reset_index()
