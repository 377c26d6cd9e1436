"""List and hash data files."""

import hashlib
import os
from pathlib import Path

from slopelet.errors import InputError

MOST_FILES = 1_000_000


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def visible_files(path: Path) -> list[Path]:
    """The file itself, or a folder's files at any depth, in order; none if it does not exist."""
    if path.is_file():
        return [path]
    files: list[Path] = []
    for folder, subfolders, names in os.walk(path, followlinks=True):
        subfolders[:] = [name for name in subfolders if not is_hidden(name)]
        files += [Path(folder, name) for name in names if not is_hidden(name)]
        if len(files) > MOST_FILES:
            raise InputError(f"{path} holds more than the limit of {MOST_FILES:,} files")
    return sorted(files)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def content_digest(*paths: Path) -> str:
    """Changes when any file under these paths is added, removed, renamed or edited."""
    listing = [
        (file.relative_to(path), sha256(file))
        for path in paths
        for file in visible_files(path)
        if file.is_file()
    ]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()
