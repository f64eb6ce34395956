"""The licence of each piece of other people's work that the runtime serves."""

import email
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from builder_py.core.refusal import Refusal
from builder_py.site.runtime.downloads import pyodide_info

# For the packages that carry no licence file. Pyodide's lacks CPython's too.
TEXTS = Path(__file__).with_name("licence_texts")


class Licence(NamedTuple):
    name: str
    version: str
    licence: str
    source: str
    """The address of its source code."""
    file: str
    """The site-relative address of the licence's text."""


class Notice(NamedTuple):
    name: str
    version: str
    licence: str
    source: str
    text: bytes


def notices(node_modules: Path, wheels: Sequence[Path], packages: Sequence[str]) -> Iterator[Notice]:
    pyodide = json.loads((node_modules / "pyodide/package.json").read_bytes())["version"]
    python = pyodide_info(node_modules)["python"]
    for name, version, licence, source in (
        ("Pyodide", pyodide, "MPL-2.0", f"https://github.com/pyodide/pyodide/tree/{pyodide}"),
        ("CPython", python, "PSF-2.0", f"https://github.com/python/cpython/tree/v{python}"),
    ):
        yield Notice(name, version, licence, source, (TEXTS / f"{name.lower()}.txt").read_bytes())
    yield from map(_of_wheel, wheels)
    yield from (_of_npm_package(node_modules / package) for package in packages)


def _of_wheel(wheel: Path) -> Notice:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = email.message_from_bytes(archive.read(next(n for n in names if n.endswith(".dist-info/METADATA"))))
        text = b"\n".join(
            archive.read(name) for name in names if re.search(r"\.dist-info/licen[cs]e", name, re.IGNORECASE)
        )
    links = dict(link.split(", ", 1) for link in metadata.get_all("Project-URL", []))
    source = next(links[label] for label in ("Source", "Source Code", "Repository", "Homepage") if label in links)
    classified = (line.rpartition(" :: ")[2] for line in metadata.get_all("Classifier", []) if "License ::" in line)
    licence = metadata["License-Expression"] or metadata["License"] or next(classified)
    return Notice(metadata["Name"], metadata["Version"], licence, source, text)


def _of_npm_package(folder: Path) -> Notice:
    package = json.loads((folder / "package.json").read_bytes())
    texts = [path for path in sorted(folder.iterdir()) if re.match("licen[cs]e", path.name, re.IGNORECASE)]
    texts += TEXTS.glob(f"{folder.name}.txt")
    if not texts:
        raise Refusal(f"The npm package {package['name']} has no licence file, so the site cannot serve it.")
    repository = package.get("repository") or package["homepage"]
    address = repository if isinstance(repository, str) else repository["url"]
    source = re.sub(r"^(git\+)?\w+://(git@)?", "https://", address).removesuffix(".git")
    return Notice(package["name"], package["version"], package["license"], source, texts[0].read_bytes())
