"""`rulewright check`."""

from argparse import Namespace
from pathlib import Path

from ..core.game import Game
from ..core.library import Library
from ..core.reading.data import pack_files
from ..core.refusal import Refusal
from ..core.rules import catalogs
from ..core.shape import Json, node
from ..core.words import counted
from .place import holds_site, project
from .terminal import say


def run(options: Namespace) -> int:
    files = [file for path in options.paths or [Path("data", "packs")] for file in _files(path)]
    library = Library(project())
    files = list({file.resolve(): file for file in files}.values())
    for file, pack in zip(files, library.packs(files), strict=True):
        game = library.game(pack["game"])
        say(f"{file}: “{pack['pack']}” is a sound pack for {game.name}: {_contents(game, pack, library)}.")
    return 0


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise Refusal(f"{path}: There is no such file or folder. Name a pack, or run this in your site’s folder.")
    if not path.is_dir():
        return [path]
    if not (found := pack_files(path / "data" / "packs" if holds_site(path) else path)):
        raise Refusal(f"{path}: It holds no pack (a .yaml, .yml or .json file).")
    return found


def _contents(game: Game, pack: Json, library: Library) -> str:
    base = library.rules(game)
    known = [key in base.get(name, ()) for name, _ in catalogs(node(game.data)) for key in pack.get(name, ())]
    house_rules = counted(len(pack.get("settings", ())), "house rule")
    return f"{known.count(False)} added, {known.count(True)} completed or changed, {house_rules}"
