"""The list of tables and figures, which the workflow turns into rules."""

from pathlib import Path
from typing import Any

import yaml

Family = dict[str, Any]


def exhibit_families(study: str) -> dict[str, Family]:
    text = Path(__file__).with_name("exhibits.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))[study])


def file_names(name: str, family: Family) -> list[str]:
    return [
        f"{name}.{suffix}" for suffix in family["exhibits"][name].get("formats", family["formats"])
    ]


def all_file_names(families: dict[str, Family]) -> list[str]:
    named = ((name, family) for family in families.values() for name in family["exhibits"])
    return [file for name, family in named for file in file_names(name, family)]
