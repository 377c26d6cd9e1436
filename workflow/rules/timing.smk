# Asking for more threads than any machine has makes a job run alone. It then uses one.
ALONE = 4096


def timing_cost(wildcards, source):
    return cost.entropy_timing(source)


rule time_entropy:
    input:
        series=f"{WORK}/entropy_series.npz",
        after=compiled("entropy"),
    output:
        out=f"{WORK}/entropy_seconds.csv",
    log:
        f"{LOGS}/time_entropy/{{dataset}}.log",
    params:
        step=step(
            "study.entropy_timing.measure",
            percents=ENTROPY["timing"]["percents"],
            grid=GRID,
            variant=VARIANT,
        ),
        files=named_files,
    threads: ALONE
    resources:
        mem_mb=needs(timing_cost, "mem_mb"),
        runtime=needs(timing_cost, "runtime"),
    shell:
        RUN


rule time_search:
    """The finalists of a timed search feed the tables too, so no search runs twice."""
    input:
        series=compressed_series,
        after=compiled("shapelets"),
    output:
        out=f"{WORK}/{{plan,recipe|exact|pooled}}_finalists.{{part}}.npz",
        seconds=f"{WORK}/{{plan,recipe|exact|pooled}}_seconds.{{part}}.csv",
    log:
        f"{LOGS}/time_search/{{dataset}}.{{plan}}.{{part}}.log",
    params:
        step=step("study.shapelet_search.timed_search", **SEARCH_STEP),
        files=named_files,
    threads: ALONE
    resources:
        mem_mb=needs(search_cost, "mem_mb"),
        runtime=needs(search_cost, "runtime"),
    shell:
        RUN
