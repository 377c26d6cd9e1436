"""Which of the package's source files a module depends on, found without importing it."""

import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the workflow inside the package; a checkout has it at the top.
PROJECT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]

# The package imports from itself in this one form only; a test holds it to that.
_IMPORT = re.compile(r"^\s*from (slopelet\.[\w.]+) import", re.MULTILINE)


@cache
def source_text(module: str) -> str:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py").read_text(encoding="utf-8")


@cache
def imported_by(module: str) -> tuple[str, ...]:
    return tuple(_IMPORT.findall(source_text(module)))


@cache
def dependencies(module: str) -> tuple[str, ...]:
    """The module and every module of the package that it imports, directly or not."""
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            waiting.extend(imported_by(name))
    return tuple(sorted(found))
