"""Gathers the runtime's files under addresses that change whenever their content does."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from builder_py.site.runtime import downloads
from builder_py.site.runtime.bundles import bundles
from builder_py.site.runtime.cache import fingerprint
from builder_py.site.runtime.licences import Licence, notices
from builder_py.site.runtime.scripts import scripts

FOLDER = "assets/rulewright/"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs")


@dataclass(frozen=True)
class Assets:
    files: dict[str, Path | bytes]
    """What to write into the site, by site-relative address."""
    urls: dict[str, str]
    """The site-relative addresses of `app.js`, `book.js`, `app.css` and `book.css`."""
    worker: str
    """The site-relative address of the script that runs Python."""
    licences: list[Licence]


def assets(site_json: str, packages: Sequence[str]) -> Assets:
    """The runtime for the games in `site_json`. `packages` names the import packages of third-party games."""
    node_modules = downloads.node_modules()
    wheels = downloads.wheels()
    python = bundles(node_modules, wheels, site_json, packages)
    pyodide = node_modules / "pyodide"

    # A published version never changes, so it serves as the hash of Pyodide's files.
    index = f"pyodide-{json.loads((pyodide / 'package.json').read_bytes())['version']}/"
    files: dict[str, Path | bytes] = {index + name: pyodide / name for name in PYODIDE_FILES}
    runtime: dict[str, object] = {
        "index": index,
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
    }
    for path in (python.wasm, python.boot, python.app, python.late):
        name = f"{path.stem}-{fingerprint(path.read_bytes())}{path.suffix}"
        files[name] = path
        runtime[path.stem] = {"name": name, "size": path.stat().st_size}

    bundled = scripts(node_modules, runtime)
    files |= {path.name: path for path in bundled.files}

    licences = []
    for notice in notices(node_modules, wheels, bundled.packages):
        name = f"licences/{re.sub(r'[^a-z0-9]+', '-', notice.name.lower()).strip('-')}-{notice.version}.txt"
        files[name] = notice.text
        licences.append(Licence(notice.name, notice.version, notice.licence, notice.source, FOLDER + name))

    return Assets(
        files={FOLDER + name: content for name, content in files.items()},
        urls={entry: FOLDER + name for entry, name in bundled.names.items()},
        worker=FOLDER + bundled.names["worker.js"],
        licences=licences,
    )
