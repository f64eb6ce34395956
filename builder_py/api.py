"""The public functions of `builder_py`.

A character is a plain dictionary, as in its file. No function changes its arguments, and each raises `Refusal`, with
the cause in words, for input that it cannot use.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path
from random import getrandbits

from .core.editing.surprise import surprise
from .core.evaluation import evaluate as sheet_of
from .core.files.export import character_file
from .core.files.link import NO_CHARACTER, fragments, from_fragment, to_fragment
from .core.game import Game
from .core.packs.carrying import switch_on
from .core.paths import HOME
from .core.problem import Problem as Problem
from .core.reading.characters import read_character
from .core.reading.data import data_files
from .core.reading.jsontext import contents
from .core.refusal import Refusal as Refusal
from .core.shape import Json
from .core.sheet import Sheet as Sheet
from .core.value import Term as Term
from .core.value import Value as Value
from .engine.library import Library


def load(path: str | PathLike[str]) -> Json:
    """The character in a file."""
    try:
        return loads(contents(Path(path)))
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def loads(text: str | bytes) -> Json:
    """The character in the text of a file."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    library = _library()
    return read_character(data, library.each_game(), library.rules)[1]


def evaluate(character: Json) -> Sheet:
    """Every number with its working, and every problem, however unfinished or illegal the character is."""
    game, clean = _accepted(character)
    return sheet_of(game, clean, _library().rules(game))


def random_character(game: str, seed: int | None = None, level: int = 1) -> Json:
    """A legal, complete character. A seed gives the same one everywhere."""
    chosen = _library().game(game)
    return surprise(chosen, _library().rules(chosen), getrandbits(32) if seed is None else seed, level)


def export(character: Json) -> str:
    """The text of its file: the choices, then the computed sheet for other tools."""
    game, clean = _accepted(character)
    return character_file(game, clean, sheet_of(game, clean, _library().rules(game)))


def link(character: Json, site_url: str) -> str:
    """The address that opens it in the viewer of the site at `site_url`."""
    return f"{site_url.rstrip('/')}/viewer/#{to_fragment(_accepted(character)[1])}"


def from_link(address: str) -> list[Json]:
    """The characters that a link holds, or all the links in a message. One that cannot be read refuses them all."""
    if not (found := fragments(address)):
        raise Refusal(NO_CHARACTER)
    characters = []
    for place, fragment in enumerate(found, 1):
        try:
            characters.append(loads(from_fragment(fragment)))
        except Refusal as refusal:
            raise Refusal(f"Link {place}: {refusal}" if len(found) > 1 else str(refusal)) from None
    return characters


def load_packs(paths: Sequence[str | PathLike[str]]) -> list[Json]:
    """Packs that are used together: one may refer to another's entries, and none may conflict."""
    return _library().packs([Path(path) for path in paths])


def with_pack(character: Json, pack: Json) -> Json:
    """The character carrying what it uses of a loaded pack, in place of any earlier version of that pack."""
    game, clean = _accepted(character)
    if pack.get("game") != game.id:
        raise Refusal(f"The pack “{pack.get('pack')}” is not for {game.name}.")
    return switch_on(game, clean, _library().rules(game), pack, {})


def _accepted(character: Json) -> tuple[Game, Json]:
    """A dictionary from the caller gets the same care, and has the same limits, as a file."""
    try:
        data = json.dumps(character, ensure_ascii=False, separators=(",", ":")).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal(f"A character holds only what JSON can: {error}.") from None
    library = _library()
    return read_character(data, library.each_game(), library.rules)


def _library() -> Library:
    """The installed games, and those of the project in the current folder, which are read again when they change."""
    games = [file.parent for file in Path().glob("data/*/game.yaml")]
    if not games or Path.cwd() == HOME:
        return _library_of(None, ())
    changed = tuple(file.stat().st_mtime_ns for folder in games for file in data_files(folder))
    return _library_of(Path.cwd(), changed)


@lru_cache(maxsize=4)
def _library_of(project: Path | None, changed: tuple[int, ...]) -> Library:
    return Library(project)
