"""`rulewright new`."""

import json
import os
import re
import secrets
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..core.game import Game
from ..core.refusal import Refusal
from ..core.words import listed, slug, titled
from ..engine.library import Library
from ..engine.schema import game_schema
from ..site.soundness import FIXED_ADDRESSES
from .languages import known_language
from .source import installed_source, public, reachable
from .terminal import complain, say

TEMPLATE = Path(__file__).with_name("template")
WORKFLOW = ".github/workflows/pages.yml"
ID_LENGTH = 40
# YAML reads the first few as something other than text, and Windows allows no folder to be named as the others.
SPECIAL_WORDS = re.compile(r"null|true|false|yes|no|on|off|con|prn|aux|nul|com\d|lpt\d")


def run(options: Namespace) -> int:
    folder = options.folder
    source = public(options.source) if options.source else installed_source()
    files = _files(options) | {WORKFLOW: _filled("pages.yml", source=_quoted(source))}
    _refuse_clashes([folder / name for name in files])
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
    say(*(f"Wrote {folder / name}" for name in files))
    say(f"Next, run `rulewright serve` in the folder {folder.resolve()}.")
    if reachable(source):
        say(f"On GitHub, the workflow will install Rulewright from {source}.")
    elif not options.source:
        origin = f"was installed from {source}, which GitHub cannot reach" if source else "has no record of its source"
        complain(
            f"This Rulewright {origin}. The site works on this computer. Before you publish it, set RULEWRIGHT_SOURCE "
            f"in {WORKFLOW} to a public git URL (git+https://...), or to a wheel that you commit beside your site."
        )
    return 0


def _files(options: Namespace) -> dict[str, str]:
    library, theme = Library(), _theme(options.language)
    if options.own_game is None:
        title = options.title or titled(options.folder.resolve().name) or "Our table"
        games = _games(library, options.game or library.names)
        return {"mkdocs.yml": _config(title, theme, list(games)), **_house_rules(title, games.values())}
    if not (name := _printable(options.own_game).strip()):
        raise Refusal('Give your game a name, as in --own-game "Salt and Sail".')
    title, own, games = options.title or name, _free_id(name, library), _games(library, options.game or ())
    files = {"mkdocs.yml": _config(title, theme, [own, *games] if games else []), **_own_game(own, name)}
    return files | _house_rules(title, games.values()) if games else files


def _games(library: Library, names: Iterable[str]) -> dict[str, Game]:
    return {game.id: game for game in map(library.game, names)}


def _theme(language: str | None) -> str:
    if language is None:
        return "material"
    code = known_language(language)
    return f"{{name: material, language: {_quoted(code) if SPECIAL_WORDS.fullmatch(code) else code}}}"


def _config(title: str, theme: str, games: Sequence[str]) -> str:
    """Without a list of games, a site has all of the project's own."""
    if not games:
        return _filled("own-game/mkdocs.yml", title=_quoted(title), theme=theme)
    return _filled("mkdocs.yml", title=_quoted(title), theme=theme, games=", ".join(games))


def _house_rules(title: str, games: Iterable[Game]) -> dict[str, str]:
    packs = {f"data/packs/{game.id}-house-rules.yaml": _pack(title, game) for game in games}
    return {"docs/house-rules.md": _filled("house-rules.md"), **packs}


def _free_id(name: str, library: Library) -> str:
    """An id is a folder's name, a part of addresses and a word in YAML, so it is kept to plain letters and digits."""
    plain = "-".join(re.findall("[a-z0-9]+", slug(name)))[:ID_LENGTH].rstrip("-")
    if not plain:
        return "my-game"
    taken = [*FIXED_ADDRESSES, *(word for game in library.each_game() for word in (game.id, slug(game.name)))]
    usable = plain[0].isalpha() and plain not in taken and not SPECIAL_WORDS.fullmatch(plain)
    return plain if usable else f"my-{plain}"


def _own_game(game: str, name: str) -> dict[str, str]:
    templates = {
        f"data/{game}/game.yaml": "game.yaml",
        f"data/{game}/walkthroughs/ash.yaml": "ash.yaml",
        f"docs/{game}/index.md": "index.md",
        f"docs/{game}/walkthroughs/ash.md": "ash.md",
    }
    files = {path: _filled(f"own-game/{file}", game=game, name=_quoted(name)) for path, file in templates.items()}
    return files | {"schemas/game.json": json.dumps(game_schema(), ensure_ascii=False, indent=1) + "\n"}


def _pack(title: str, game: Game) -> str:
    """The title alone is left free as a name, for a pack that the table has already."""
    own = game.home / "data" / game.id / "templates" / "pack.yaml"
    template = own if own.is_file() else "pack.yaml"
    return _filled(template, name=_quoted(f"{title} house rules"), id=f"{game.id}-{secrets.token_hex(8)}", game=game.id)


def _filled(template: str | Path, /, **fields: str) -> str:
    """The template with each `<field>` filled in."""
    return re.sub(r"<(\w+)>", lambda field: fields[field[1]], (TEMPLATE / template).read_text(encoding="utf-8"))


def _quoted(text: str) -> str:
    return json.dumps(_printable(text), ensure_ascii=False)


def _printable(text: str) -> str:
    return "".join(letter for letter in re.sub(r"\s", " ", text) if letter.isprintable())


def _refuse_clashes(files: Sequence[Path]) -> None:
    clashes = [rival for file in files for rival in _rivals(file) if os.path.lexists(rival)]
    clashes += {above for file in files for above in file.parents if os.path.lexists(above) and not above.is_dir()}
    if clashes:
        names = listed(map(str, clashes))
        raise Refusal(f"Nothing was written, as this would overwrite or hide {names}. Name a new folder.")


def _rivals(file: Path) -> list[Path]:
    """The file, and any other that would do its job: `mkdocs.yaml` for `mkdocs.yml`, `page/index.md` for `page.md`."""
    if file.suffix == ".md":
        return [file, file.with_suffix("") / "index.md", file.with_suffix("") / "README.md"]
    if file.suffix == ".json":
        return [file]
    return [file.with_suffix(".yml"), file.with_suffix(".yaml")]
