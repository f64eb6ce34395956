"""Bundles and minifies the site's JavaScript and CSS."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from builder_py.core.paths import HOME
from builder_py.site.runtime.cache import cached, fingerprint
from builder_py.site.runtime.programs import run
from builder_py.site.runtime.sources import read_tree

BUNDLER = Path(__file__).with_name("bundle.mjs")
ENTRIES = ("js/app.js", "js/book.js", "css/app.css", "css/book.css", "js/whole-book.js", "css/whole-book.css")


@dataclass(frozen=True)
class Scripts:
    files: list[Path]
    names: dict[str, str]
    """From an entry's name (`app.js`) to its file's."""
    packages: list[str]
    """The npm packages that were bundled in."""


def scripts(node_modules: Path, runtime: Mapping[str, object], language: Mapping[str, object]) -> Scripts:
    """`runtime` and `language` become the constants that `js/constants.d.ts` describes."""
    sources = read_tree(HOME / "site_overrides")
    constant = json.dumps({"RUNTIME": runtime, "LANGUAGE": language})

    def bundle(folder: Path) -> None:
        # From a copy, so that imports resolve to the locked packages and no hash depends on where we are installed.
        for name, content in sources.items():
            path = folder / "source" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        (folder / "source" / "constants.json").write_text(constant)
        report = run("node", BUNDLER, node_modules, *ENTRIES, folder=folder, purpose="bundle the scripts")
        (folder / "report.json").write_text(report)
        shutil.rmtree(folder / "source")

    folder = cached("scripts", fingerprint(BUNDLER.read_bytes(), node_modules.parent.name, constant, sources), bundle)
    report = json.loads((folder / "report.json").read_text())
    return Scripts(sorted((folder / "out").iterdir()), report["urls"], report["packages"])
