"""What `rulewright check` does with a project's own games."""

from pathlib import Path

from ..core.refusal import Refusal
from ..core.words import counted
from ..engine.library import Library
from ..site.book import open_book
from ..site.soundness import book_faults
from .check_translations import translation_remarks
from .place import own_game_files
from .terminal import say


def game_files(path: Path) -> list[Path]:
    """The `game.yaml` files that a path stands for: itself, the one in a game's folder, or all those of a project."""
    if path.name == "game.yaml" and path.is_file():
        return [path]
    if (path / "game.yaml").is_file():
        return [path / "game.yaml"]
    return own_game_files(path)


def check_game(file: Path) -> None:
    folder = file.parent.resolve()
    if folder.parent.name != "data":
        raise Refusal(f"{file}: A game belongs in its project, as data/GAME/game.yaml, where GAME is its id. Move it.")
    library = Library(folder.parent.parent)
    book = open_book(library, library.game(folder.name))
    if faults := book_faults(library, book, with_chance=True):
        raise Refusal("\n".join(faults))
    say(f"{file}: “{book.game.name}” is a sound game: {counted(len(book.walkthroughs), 'walkthrough')} checked.")
    for remark in translation_remarks(folder.parent.parent, library, folder.name):
        say(remark)
