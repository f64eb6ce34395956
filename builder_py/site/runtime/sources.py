"""Reads the files that ship to the browser."""

import importlib.util
from collections.abc import Sequence
from pathlib import Path

from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal

PACKAGE = Path(__file__).parents[2]
GUEST = Path(__file__).with_name("guest")


def read_tree(folder: Path, prefix: str = "", without: Sequence[Path] = ()) -> dict[str, bytes]:
    """Every file under `folder` by its relative path, less hidden files and compiled leftovers."""
    files: dict[str, bytes] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__" or path in without:
            continue
        if path.is_dir():
            files |= read_tree(path, f"{prefix}{path.name}/", without)
        else:
            files[prefix + path.name] = path.read_bytes()
    return files


def python_sources(packages: Sequence[str]) -> dict[str, bytes]:
    """Our package less what only a build or a terminal uses, and the games in `packages`."""
    host_only = [HOME, *(PACKAGE / name for name in ("cli", "cli.py", "__main__.py", "site", "translating"))]
    files = read_tree(PACKAGE, "builder_py/", host_only)
    files["rulewright_worker.py"] = (GUEST / "worker.py").read_bytes()
    for name in sorted({package.partition(".")[0] for package in packages} - {"builder_py"}):
        spec = importlib.util.find_spec(name)
        if spec and spec.submodule_search_locations:
            for location in spec.submodule_search_locations:
                files |= read_tree(Path(location), f"{name}/")
        elif spec and spec.origin:
            files[f"{name}.py"] = Path(spec.origin).read_bytes()
        else:
            raise Refusal(f"Install the game package `{name}`: it could not be found.")
    return files
