"""Finds out what the browser will import by importing it, and compiles that to bytecode.

Until the imports have been counted, this module uses nothing that Pyodide has not loaded already.
"""

import importlib
import importlib.util
import marshal
import sys
import zipimport
from types import CodeType

from worker import APP, LIBRARY, UNPACKED, unpack_extensions  # type: ignore[import-not-found]

# A .pyc's header: hash-based, never checked against a source (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack_library() -> None:
    del sys.modules["asyncio"]
    unpack_extensions()
    _use_libraries()
    imported = _imported()
    _report(imported, _compile(LIBRARY, imported))


def pack_app() -> None:
    sys.path.insert(0, APP)
    sys.meta_path.insert(0, _LateOnly)
    worker = importlib.import_module("rulewright_worker")
    worker.start()
    worker.rehearse()
    imported = _imported()
    _report(imported, _compile(APP, None) | _compile(LIBRARY, imported))


def pack_xz() -> None:
    """Done here because many a host's Python is built without lzma."""
    import lzma

    content = zipimport.zipimporter(APP).get_data("content")
    # The browser's decoder knows no check but CRC32. Code has no alignment, so position bits would be wasted.
    # The decoder sets aside memory for the whole dictionary.
    filters = [{"id": lzma.FILTER_LZMA2, "pb": 0, "nice_len": 128, "dict_size": min(len(content), 2**23)}]
    _report([], {"content": lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)})


class _LateOnly:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name in ("pydantic", "pydantic_core"):
            raise RuntimeError(f"Import {name} inside the function that needs it: start-up must do without it.")


def _use_libraries() -> None:
    """Does what the app does with the libraries, which import much of themselves on first use."""
    import dataclasses
    import io
    import typing

    import chardet
    import openpyxl
    import pydantic
    import segno
    import yaml

    fields = [("size", typing.Annotated[int, pydantic.Field(ge=0)]), ("kind", typing.Literal["a"] | None)]
    adapter: pydantic.TypeAdapter[object] = pydantic.TypeAdapter(dataclasses.make_dataclass("Sample", fields))
    adapter.validate_python(yaml.safe_load("{size: 1, kind: a}"))
    adapter.json_schema()
    segno.make("sample").svg_inline()
    chardet.detect(b"caf\xe9")
    openpyxl.Workbook().save(workbook := io.BytesIO())
    openpyxl.load_workbook(workbook, read_only=True)


def _imported() -> list[str]:
    """The members of the two archives that have been imported."""
    origins = [getattr(getattr(module, "__spec__", None), "origin", None) or "" for module in sys.modules.values()]
    roots = (f"{LIBRARY}/", f"{UNPACKED}/", f"{APP}/")
    return sorted({origin.removeprefix(root) for origin in origins for root in roots if origin.startswith(root)})


def _compile(path: str, names: list[str] | None) -> dict[str, bytes]:
    import zipfile

    with zipfile.ZipFile(path) as archive:
        return {
            name: HEADER + marshal.dumps(_code(name, archive.read(name), is_library=path == LIBRARY))
            for name in archive.namelist()
            if name.endswith(".py") and (names is None or name in names)
        }


def _code(name: str, source: bytes, is_library: bool) -> CodeType:
    """Docstrings and our functions’ annotations would make a fifth of the download, and nothing in a page reads them.

    The libraries’ line numbers would make a sixth of theirs, so a traceback has true lines only for our code and for a
    designer’s, which is compiled as it is.
    """
    import ast

    tree, is_ours = ast.parse(source, name), name.startswith("builder_py/")
    for node in ast.walk(tree) if is_ours else ():
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    for node in ast.walk(tree) if is_library else ():
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return compile(tree, name, "exec", optimize=2 if is_ours or is_library else 0)


def _report(imported: list[str], compiled: dict[str, bytes]) -> None:
    import zipfile

    with zipfile.ZipFile("/job/compiled.zip", "w") as archive:
        for name, bytecode in compiled.items():
            archive.writestr(name, bytecode)
    print(*imported)
