"""Download a source's files through pooch, verified by hash, and unpack them flat."""

import shutil
import time
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

import pooch
from tqdm import tqdm

from slopelet.data.files import is_hidden
from slopelet.data.records import require_readable_size
from slopelet.errors import InputError

_SLOWEST_BYTES_A_SECOND = 2000


class _Progress:
    """A progress bar that also ends a download which trickles or never stops."""

    total = 0

    def __init__(self, name: str, timeout: float) -> None:
        self._bar = tqdm(desc=name, unit="B", unit_scale=True, leave=False, delay=0.5)
        self._deadline, self._received = time.monotonic() + timeout, 0

    def update(self, size: int) -> None:
        self._bar.total = self.total or None
        self._bar.update(size)
        self._received += size
        require_readable_size(self._received)
        if time.monotonic() > self._deadline + self._received / _SLOWEST_BYTES_A_SECOND:
            raise TimeoutError("the source is too slow")

    def reset(self) -> None:
        self._received = 0

    def close(self) -> None:
        self._bar.close()


def _retrieve(url: str, sha256: str, name: str, cache: Path, timeout: float) -> Path:
    pooch.get_logger().setLevel("WARNING")
    progress = _Progress(name, timeout)
    downloader = pooch.HTTPDownloader(progressbar=progress, chunk_size=256, timeout=timeout)
    try:
        return Path(
            pooch.retrieve(url, sha256, f"{sha256[:16]}-{name}", cache, downloader=downloader)
        )
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{url} is not the expected file (its SHA-256 differs)") from error
    except OSError as error:
        if error.errno:  # a local fault, such as a full disk, is not the source's
            raise
        status = getattr(getattr(error, "response", None), "status_code", None)
        raise InputError(
            f"{url} cannot be downloaded ({f'HTTP {status}' if status else type(error).__name__})"
        ) from error
    finally:
        progress.close()


def _unpack(archive: Path, folder: Path) -> None:
    """Only base names are used, so no member can land outside the folder."""
    try:
        with zipfile.ZipFile(archive) as opened:
            require_readable_size(sum(member.file_size for member in opened.infolist()))
            for member in opened.infolist():
                parts = PurePosixPath(member.filename.replace("\\", "/").replace(":", "/")).parts
                if not member.is_dir() and parts and not any(map(is_hidden, parts)):
                    with opened.open(member) as source, (folder / parts[-1]).open("wb") as target:
                        shutil.copyfileobj(source, target)
    except zipfile.BadZipFile as error:
        raise InputError(f"{archive.name} is a damaged archive ({error})") from error


def download_source(source: dict[str, Any], cache: Path, folder: Path, timeout: float) -> None:
    """`source["files"]` maps each file's name to its hash, or to its own `url` and `sha256`."""
    for name, known in source["files"].items():
        url, sha256 = (
            (source["url"] + name, known)
            if isinstance(known, str)
            else (known["url"], known["sha256"])
        )
        path = _retrieve(url, sha256, name, cache, timeout)
        if name.lower().endswith(".zip"):
            _unpack(path, folder)
        else:
            shutil.copyfile(path, folder / name)
