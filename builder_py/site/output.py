"""The folder that a site is built into. A build replaces an earlier build, and nobody else's files."""

import shutil
from pathlib import Path

from builder_py.core.refusal import Refusal
from builder_py.core.words import listed

STOCK = ".rulewright-files"


def take_stock(site: Path) -> None:
    """Note which files the build made."""
    (site / STOCK).write_text("\n".join(_files(site)), encoding="utf-8")


def require_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Refusal(f"{out} is a file. Name a folder for the site.")
    ours = set((out / STOCK).read_text(encoding="utf-8").split("\n")) if (out / STOCK).is_file() else set()
    if others := [name for name in _files(out) if name not in ours]:
        some = listed(others if len(others) <= 3 else [*others[:2], f"{len(others) - 2} more"])
        raise Refusal(f"{out} holds files that no build made: {some}. Move them, or name an empty or new folder.")


def replace(out: Path, site: Path) -> None:
    """Put a finished site in the place of the last one. Hidden files at the top, such as `.git`, stay."""
    require_replaceable(out)
    out.mkdir(parents=True, exist_ok=True)
    for old in out.glob("[!.]*"):
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    for new in site.iterdir():
        shutil.move(new, out / new.name)


def _files(folder: Path) -> list[str]:
    found = (path for top in folder.glob("[!.]*") for path in (top, *top.rglob("*")))
    return sorted(path.relative_to(folder).as_posix() for path in found if path.is_symlink() or not path.is_dir())
