"""Game data that an earlier run has checked. Reading and checking it afresh takes a third of a short command's time."""

import json
import sys
from pathlib import Path

from .. import core, engine
from ..core.paths import HOME
from ..core.reading.data import data_files
from ..core.shape import Json
from ..engine.library import Library
from .cache_files import checksum, recall, remember


class RememberingLibrary(Library):
    """A copy is used only if its checksum fits both it and every file that it came from. Otherwise it is replaced."""

    def read(self, name: str) -> Json:
        try:
            origin = self.origin(name)
        except OSError:  # The reader names the cause.
            return super().read(name)
        if text := recall(f"rules/{name}.checked", origin):
            read: Json = json.loads(text)
        else:
            read = super().read(name)
            remember(f"rules/{name}.checked", origin, json.dumps(read).encode())
        return read

    def origin(self, name: str) -> bytes:
        """The data, the names of the pictures that it may refer to, and the code that gives it its shape."""
        python = self.python(name)
        own = [sys.modules[self.entry_points[name].partition(":")[0]]] if name in self.entry_points else []
        code = [file for module in (core, engine, *own) for file in _code(Path(module.__file__ or ""))]
        data = [file for folder in self.folders(name) for file in data_files(folder)]
        pictures = str(sorted((python.home / "docs" / name).rglob("*.*"))).encode()
        names = str([file.name for file in data]).encode()  # A CSV file’s name says which catalog it holds.
        return checksum(pictures, names, *(file.read_bytes() for file in (HOME / "data" / "common.yaml", *data, *code)))


def _code(module: Path) -> list[Path]:
    return sorted(module.parent.rglob("*.py")) if module.stem == "__init__" else [module]
