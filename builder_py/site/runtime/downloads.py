"""Fetches the pinned npm packages and wheels, checked against their hashes."""

import json
import platform
import shutil
import sys
from pathlib import Path

from builder_py.core.paths import HOME
from builder_py.site.runtime.cache import cached, fingerprint
from builder_py.site.runtime.programs import run

WHEELS = Path(__file__).with_name("wheels.txt")


def node_modules() -> Path:
    """The `node_modules` folder of our lock file, less the development tools."""

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(HOME / name, folder / name)
        # npm's own cache may hold a list of versions from before ours was published.
        options = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-online")
        run("npm", "ci", *options, folder=folder, purpose="download Pyodide and the site's other npm packages")

    # esbuild is a native program, so a home folder shared between machines needs one copy for each kind.
    key = fingerprint((HOME / "package-lock.json").read_bytes(), sys.platform, platform.machine())
    return cached("npm", key, install) / "node_modules"


def pyodide_info(node_modules: Path) -> dict[str, str]:
    """What the Pyodide of `package.json` says of itself: its `python`, `abi_version` and `arch`."""
    info: dict[str, str] = json.loads((node_modules / "pyodide/pyodide-lock.json").read_bytes())["info"]
    return info


def pip_target() -> list[str]:
    """The options that have pip download wheels for that Pyodide."""
    info = pyodide_info(node_modules())
    tag = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    return ["--only-binary=:all:", f"--python-version={info['python']}", f"--platform={tag}"]


def wheels() -> list[Path]:
    """The wheels of the libraries that Python uses in the browser."""

    def download(folder: Path) -> None:
        run(
            "pip",
            *("download", "--quiet", "--disable-pip-version-check", "--no-deps", "--require-hashes"),
            *pip_target(),
            # PyYAML publishes no portable wheel. Its pure-Python half is the same in every one.
            "--platform=manylinux2014_x86_64",
            *("--requirement", WHEELS),
            folder=folder,
            purpose="download the Python libraries for the browser",
        )

    return sorted(cached("wheels", fingerprint(WHEELS.read_bytes()), download).glob("*.whl"))
