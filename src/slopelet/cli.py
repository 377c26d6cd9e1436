"""The `slopelet` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import slopelet
from slopelet.errors import InputError

_READING = (
    "label_column",
    "subject_column",
    "channel",
    "interpolate",
    "header",
    "decimal",
    "annotator",
)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        type=Path,
        metavar="DATA",
        help="a .csv, .tsv, .txt, .ts, .arff or .npz file, or a folder with a subfolder a class",
    )
    add = parser.add_argument_group("reading DATA").add_argument
    add("--label-column", metavar="COLUMN", help="name, or number from 0, or 'none'")
    add("--subject-column", metavar="COLUMN", help="folds keep a subject's series together")
    add("--channel", help="of multichannel data: name, or number from 0")
    add("--interpolate", action="store_true", help="fill gaps linearly instead of refusing them")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row is a header")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,")
    add("--annotator", metavar="EXTENSION", help="which WFDB annotation files to read")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="slopelet",
        description="Entropy and shapelet studies of labelled series.",
        epilog="example:\n  slopelet study recordings/ --out study",
    )
    parser.add_argument("--version", action="version", version=f"slopelet {slopelet.__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    text = "find which entropies and shapelets separate your classes"
    examples = (
        "examples:\n  slopelet study recordings/ --out study\n  slopelet study X_TRAIN.tsv --test "
        "X_TEST.tsv --interpolate --out study"
    )
    study = commands.add_parser("study", help=text, description=text, epilog=examples)
    _add_data(study)
    study.add_argument(
        "--test", type=Path, metavar="DATA", help="series to score on, and not to learn from"
    )
    study.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help="a new folder, or an earlier study's"
    )
    study.add_argument(
        "--measures",
        nargs="+",
        default=[],
        metavar="NAME",
        help="entropies to try besides slope and permutation",
    )
    study.add_argument("--seed", type=int, default=0)
    study.add_argument("--cores", type=int, default=os.cpu_count(), help="default: all")

    text = "print entropy values as CSV, one row a series"
    examples = (
        "examples:\n  slopelet entropy recordings/ --m 4 --gamma 0.1\n  slopelet entropy rr.csv "
        "--measure permutation sample --downsample uniform --percent 50"
    )
    entropy = commands.add_parser("entropy", help=text, description=text, epilog=examples)
    _add_data(entropy)
    add = entropy.add_argument
    add(
        "--measure",
        nargs="+",
        default=["slope"],
        metavar="NAME",
        help="slope (default), permutation, sample, or a variant such as slope_renyi",
    )
    add("--m", "-m", nargs="+", type=int, help="window lengths; default 3, or 2 for sample")
    add("--gamma", nargs="+", type=float, default=[1.0], help="default 1")
    add("--delta", type=float, default=0.001, help="default 0.001")
    add(
        "--r",
        nargs="+",
        type=float,
        default=[0.2],
        help="Sample Entropy's tolerance, in deviations; default 0.2",
    )
    add("--delay", type=int, default=1)
    add("--order", type=float, default=2.0, help="of Rényi and Tsallis entropy; default 2")
    add("--denominator", choices=["patterns", "windows"], default="patterns")
    add(
        "--downsample",
        choices=["trace", "uniform", "antialiased"],
        help="default: trace, given --percent",
    )
    add("--percent", type=float, help="the share of samples to keep")
    add("--variant", choices=["listing", "equation"], default="listing")
    add(
        "--normalize",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="z-normalise each series first, as the study does (default)",
    )

    text = "run the papers' workflow here; other arguments go to Snakemake"
    examples = (
        "examples:\n  slopelet reproduce --quick\n  slopelet reproduce results/entropy/table_1.md "
        "--config mirror=data"
    )
    reproduce = commands.add_parser("reproduce", help=text, description=text, epilog=examples)
    reproduce.add_argument(
        "--quick", action="store_true", help="the reduced config, which needs no download"
    )
    return parser


def _run(arguments: argparse.Namespace, others: list[str]) -> int:
    if arguments.command == "reproduce":
        from slopelet.study.launch import reproduce

        return reproduce(others, arguments.quick)
    reading = {name: getattr(arguments, name) for name in _READING}
    if arguments.command == "study":
        from slopelet.study.launch import study

        return study(
            arguments.data,
            arguments.test,
            arguments.out,
            reading,
            arguments.measures,
            arguments.seed,
            arguments.cores,
        )
    from slopelet.study.entropy_values import print_entropies

    print_entropies(arguments, reading)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments, others = parser.parse_known_args(argv)
    if others and arguments.command != "reproduce":
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    try:
        return _run(arguments, others)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print("slopelet:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
