"""Fetches the pinned npm packages and wheels, checked against their hashes."""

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


def wheels() -> list[Path]:
    """The wheels of the libraries that Python uses in the browser."""

    def download(folder: Path) -> None:
        run(
            "pip",
            *("download", "--quiet", "--disable-pip-version-check", "--no-deps", "--require-hashes"),
            *("--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
            # PyYAML publishes no portable wheel. Its pure-Python half is the same in every one.
            "--platform=manylinux2014_x86_64",
            *("--requirement", WHEELS),
            folder=folder,
            purpose="download the Python libraries for the browser",
        )

    return sorted(cached("wheels", fingerprint(WHEELS.read_bytes()), download).glob("*.whl"))
