"""Gathers the runtime's files under addresses that change whenever their content does."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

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
    """The site-relative addresses of `app.js`, `book.js`, `app.css`, `book.css` and `pyodide.asm.mjs`."""
    worker: str
    """The site-relative address of the script that runs Python."""
    licences: list[Licence]


_previews: dict[str, Assets] = {}


def preview_assets(site_json: str, packages: Sequence[str], language: Mapping[str, Any]) -> Assets:
    """For a site that is being served. Its data lies beside the runtime, which therefore outlasts a change to a game.

    So a rebuild runs no Node, and the browser resumes Python from the snapshot that it has.
    """
    key = json.dumps([packages, language])
    if key not in _previews:
        _previews[key] = assets(site_json, packages, language, preview=True)
    return replace(_previews[key], files=_previews[key].files | {f"{FOLDER}site.json": site_json.encode()})


def assets(site_json: str, packages: Sequence[str], language: Mapping[str, Any], preview: bool = False) -> Assets:
    """The runtime for the games in `site_json`. `packages` names the import packages of third-party games.

    `language` becomes the scripts' `LANGUAGE`. One that has a folder uses the interpreter of the main language.
    """
    node_modules = downloads.node_modules()
    wheels = downloads.wheels()
    python = bundles(node_modules, wheels, site_json, packages, preview)
    pyodide = node_modules / "pyodide"
    main = f"../../../{FOLDER}" if language["folder"] else ""

    # A published version never changes, so it serves as the hash of Pyodide's files.
    index = f"{main}pyodide-{json.loads((pyodide / 'package.json').read_bytes())['version']}/"
    files: dict[str, Path | bytes] = {index + name: pyodide / name for name in PYODIDE_FILES}
    runtime: dict[str, object] = {"index": index, "info": downloads.pyodide_info(node_modules)}
    for path in (python.wasm, python.boot, python.app, python.rest, python.late):
        folder = main if path in (python.wasm, python.late) else ""
        name = f"{folder}{path.stem}-{fingerprint(path.read_bytes())}{path.suffix}"
        files[name] = path
        runtime[path.stem] = {"name": name, "size": path.stat().st_size}

    bundled = scripts(node_modules, runtime, language)
    files |= {path.name: path for path in bundled.files}

    names = bundled.names | {name: index + name for name in PYODIDE_FILES}

    licences = []
    for notice in notices(node_modules, wheels, bundled.packages):
        name = f"licences/{re.sub(r'[^a-z0-9]+', '-', notice.name.lower()).strip('-')}-{notice.version}.txt"
        files[name] = notice.text
        licences.append(Licence(notice.name, notice.version, notice.licence, notice.source, FOLDER + name))

    return Assets(
        files={FOLDER + name: content for name, content in files.items() if not name.startswith("../")},
        urls={entry: FOLDER + name for entry, name in names.items()},
        worker=FOLDER + bundled.names["worker.js"],
        licences=licences,
    )
