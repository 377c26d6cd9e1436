import ast
import os
import shutil
import subprocess
import sys

import pytest

from slopelet.runtime.sources import PACKAGE, dependencies, imported_by

MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        check=True,
        capture_output=True,
        text=True,
    ).stdout


def test_the_import_scanner_sees_every_import():
    for name, path in MODULES.items():
        imports = [
            node.module
            for node in ast.walk(ast.parse(path.read_text()))
            if isinstance(node, ast.ImportFrom)
        ]
        assert sorted(imported_by(name)) == sorted(m for m in imports if m.startswith("slopelet"))
        assert set(imported_by(name)) <= set(MODULES)


def test_the_science_knows_nothing_of_the_workflow():
    for name, path in MODULES.items():
        if name.split(".")[1] in ("entropy", "shapelets", "data", "series", "downsample"):
            assert not [
                m for m in dependencies(name) if m.split(".")[1] in ("study", "report", "cli")
            ]
            assert "snakemake" not in path.read_text()


def test_an_edited_callee_is_never_served_from_the_cache(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "slopelet")
    code = "import slopelet; print(slopelet.sample_entropy([1, 2, 1, 3, 1, 2, 1, 4], 1))"
    environment = {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    before = python(code, **environment)
    assert list((tmp_path / "cache").rglob("sample*.nbc"))
    callee = tmp_path / "slopelet/series.py"
    callee.write_text(callee.read_text().replace("math.sqrt(squares", "99 * math.sqrt(squares"))
    assert float(python(code, **environment)) == 0 != float(before)


def test_works_with_nowhere_to_cache(tmp_path):
    (tmp_path / "file").touch()
    assert (
        python(
            "import slopelet; print(slopelet.paa([1, 3], 2))",
            NUMBA_CACHE_DIR=str(tmp_path / "file"),
        )
        == "[2.]\n"
    )


@pytest.mark.skipif(os.uname().machine != "x86_64", reason="names x86 processors")
def test_results_do_not_depend_on_the_vector_width():
    code = (
        "import numpy as np, slopelet as sl\n"
        "X = np.random.default_rng(0).normal(size=(12, 70)).cumsum(1)\n"
        "models = [sl.ShapeletTransform(5, matcher=m).fit(X, [0, 1] * 6) for m in ('exact', "
        "'breakpoint')]\n"
        "print([(s.series, s.start, s.length) for m in models for s in m.shapelets_], "
        "sl.sample_entropy(X).round(9))"
    )
    assert python(code, NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="") == python(code)
