# Snakemake reads this on every run.
rerun-incomplete: true
scheduler: greedy
show-failed-logs: true
