"""Packs the interpreter and Python's modules into the five archives that the browser loads.

A start needs three, which are xz, as that is a quarter smaller than what a host's gzip makes of them. `wasm` is the
interpreter, `boot` is the part of the standard library that starting up imports, and `app` is the same part of our own
code, with the games' data.

The other two are fetched when something else is imported. `rest` is the rest of our code. `late` is the whole standard
library with the libraries of `wheels.txt`, and takes the place of `boot`.
"""

import io
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from builder_py.site.runtime.cache import cached, fingerprint
from builder_py.site.runtime.programs import run
from builder_py.site.runtime.sources import GUEST, python_sources, read_tree


@dataclass(frozen=True)
class Bundles:
    wasm: Path
    boot: Path
    app: Path
    rest: Path
    late: Path


def bundles(
    node_modules: Path, wheels: Sequence[Path], site_json: str, packages: Sequence[str], preview: bool
) -> Bundles:
    pyodide = node_modules / "pyodide"
    recipe = fingerprint(Path(__file__).read_bytes(), read_tree(GUEST), (pyodide / "package.json").read_bytes())
    library = cached(
        "library",
        fingerprint(recipe, *(wheel.name for wheel in wheels)),
        lambda folder: _pack_library(folder, pyodide, wheels),
    )
    late = library / "late.zip"
    sources = python_sources(packages) | {"site.json": site_json.encode()}
    if preview:
        sources["preview"] = b""
    app = cached("app", fingerprint(library.name, sources), lambda folder: _pack_app(folder, pyodide, late, sources))
    return Bundles(library / "wasm.xz", app / "boot.xz", app / "app.xz", app / "rest.zip", late)


def _pack_library(folder: Path, pyodide: Path, wheels: Sequence[Path]) -> None:
    files = _unzip(pyodide / "python_stdlib.zip") | {"sitecustomize.py": (GUEST / "sitecustomize.py").read_bytes()}
    for wheel in wheels:
        # A binary extension cannot be imported from an archive, so the worker unpacks what is in site-packages.
        prefix = "site-packages/" if "wasm32" in wheel.name else ""
        for name, content in _unzip(wheel).items():
            if name.endswith((".py", ".bin", "-emscripten.so")):
                files[prefix + name] = content
    compiled, _ = _run_packer(pyodide, "library", _zip(files), {})
    (folder / "late.zip").write_bytes(_zip(_with_bytecode(files, compiled), zipfile.ZIP_DEFLATED))
    (folder / "wasm.xz").write_bytes(_xz(pyodide, folder / "late.zip", (pyodide / "pyodide.asm.wasm").read_bytes()))


def _pack_app(folder: Path, pyodide: Path, late: Path, sources: Mapping[str, bytes]) -> None:
    compiled, imported = _run_packer(pyodide, "app", late.read_bytes(), sources)
    library = _unzip(late)
    boot = {name: library[name] for name in imported if name not in sources}
    rest = {name: sources[name] for name in sources if _may_wait(name) and name not in imported}
    app = {name: sources[name] for name in sources if name not in rest}
    # Compressing the whole archive, not each member, lets modules share their repeated names.
    for name, files in (("boot.xz", boot), ("app.xz", app)):
        (folder / name).write_bytes(_xz(pyodide, late, _zip(_with_bytecode(files, compiled))))
    (folder / "rest.zip").write_bytes(_zip(_with_bytecode(rest, compiled), zipfile.ZIP_DEFLATED))


def _may_wait(name: str) -> bool:
    """A designer's package stays whole, and so does the tree of our own packages."""
    return name.startswith("builder_py/") and name.endswith(".py") and not name.endswith("/__init__.py")


def _xz(pyodide: Path, late: Path, content: bytes) -> bytes:
    """Kept by content, as the boot bundle is the same for nearly every site."""

    def compress(folder: Path) -> None:
        packed, _ = _run_packer(pyodide, "xz", late.read_bytes(), {"content": content})
        (folder / "content.xz").write_bytes(packed["content"])

    return (
        cached("xz", fingerprint((GUEST / "packer.py").read_bytes(), content), compress) / "content.xz"
    ).read_bytes()


def _run_packer(
    pyodide: Path, job: str, library: bytes, sources: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[str]]:
    """What the job made, by the name of its source, and the members of either that the job imported."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "library.zip").write_bytes(library)
        (folder / "app.zip").write_bytes(_zip(sources))
        output = run(
            "node", GUEST / "host.mjs", pyodide, job, folder=folder, purpose="compile the rules for the browser"
        )
        return _unzip(folder / "compiled.zip"), output.splitlines()[-1].split()


def _with_bytecode(files: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{name}c" if name in compiled else name: compiled.get(name, content) for name, content in files.items()}


def _unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zip(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """An archive with no dates in it, so that equal files give equal bytes and browsers keep what they have."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression, compresslevel=9)
    return buffer.getvalue()
