"""Measure seconds, and name the hardware they were measured on."""

import os
import platform
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")


def fastest(work: Callable[[], Result], total: float, runs: int = 1) -> tuple[float, Result]:
    """The least seconds of `runs` runs or more, repeating until they add up to `total`."""
    seconds: list[float] = []
    while len(seconds) < runs or sum(seconds) < total:
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


def hardware() -> str:
    details = Path("/proc/cpuinfo")
    text = details.read_text() if details.exists() else ""
    model = re.search(r"model name\s*: (.*)", text)
    vectors = next(
        (name for flag, name in (("avx512f", ", AVX-512"), ("avx2", ", AVX2")) if flag in text), ""
    )
    name = model[1] if model else platform.processor() or "unknown processor"
    return f"{name} ({platform.machine()}{vectors}), {os.cpu_count()} cores, {platform.system()}"
