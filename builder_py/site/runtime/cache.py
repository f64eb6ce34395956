"""The user's cache of build products, each named after everything that went into it."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from builder_py.core.refusal import Refusal

UNUSED_SECONDS = 14 * 24 * 3600


def fingerprint(*parts: bytes | str | Mapping[str, bytes]) -> str:
    """A short hash of the parts. A mapping stands for a folder of files."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = fingerprint(*(piece for name in sorted(part) for piece in (name, part[name])))
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return digest.hexdigest()[:16]


def cached(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key.

    It appears by one rename, so a build that runs beside this one sees all of it or nothing.
    """
    root = Path(os.environ.get("RULEWRIGHT_CACHE") or platformdirs.user_cache_dir("rulewright")).resolve()
    folder = root / "products" / f"{kind}-{key}"
    try:
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            _make_whole(folder, make)
            _forget_unused(folder.parent, kind)
        folder.touch()
    except PermissionError as error:
        raise Refusal(f"Cannot write to {error.filename}: set RULEWRIGHT_CACHE to a folder that you can.") from error
    return folder


def _make_whole(folder: Path, make: Callable[[Path], None]) -> None:
    draft = Path(tempfile.mkdtemp(prefix=f"{folder.name}-draft-", dir=folder.parent))
    try:
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build finished first, with the same result.
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _forget_unused(products: Path, kind: str) -> None:
    for folder in products.glob(f"{kind}-*"):
        try:
            if time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                shutil.rmtree(folder.rename(folder.with_name(f"{folder.name}-unused")))
        except OSError:  # Another build is removing it.
            continue
