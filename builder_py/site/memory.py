"""Game data that an earlier run has checked. Reading and checking it afresh takes a third of a short command's time."""

import hashlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_dir

from .. import core
from ..core.game import Game
from ..core.home import HOME
from ..core.library import Library
from ..core.rules import Rules


class RememberingLibrary(Library):
    """A copy is used only if its checksum fits both it and every file that it came from. Otherwise it is replaced."""

    def read(self, game: Game) -> Rules:
        try:
            origin, file = self.origin(game), _folder() / f"{game.id}.checked"
        except OSError:  # The reader names the cause.
            return super().read(game)
        with suppress(OSError):
            checksum, _, text = file.read_bytes().partition(b"\n")
            if checksum == _checksum(origin, text):
                rules: Rules = json.loads(text)
                return rules
        rules = super().read(game)
        text = json.dumps(rules).encode()
        # No lock is needed: a copy that two runs garble between them fails its checksum.
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(_checksum(origin, text) + b"\n" + text)
        return rules

    def origin(self, game: Game) -> bytes:
        """The data, and the code that gives it its shape."""
        modules = (core, sys.modules[self.entry_points[game.id].partition(":")[0]])
        code = [file for module in modules for file in _code(Path(module.__file__ or ""))]
        files = [HOME / "data" / "common.yaml", *sorted(self.folder(game).glob("*.yaml")), *code]
        return _checksum(*(file.read_bytes() for file in files))


def _code(module: Path) -> list[Path]:
    return sorted(module.parent.rglob("*.py")) if module.stem == "__init__" else [module]


def _folder() -> Path:
    return Path(os.environ.get("RULEWRIGHT_CACHE") or user_cache_dir("rulewright"), "rules")


def _checksum(*parts: bytes) -> bytes:
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()
