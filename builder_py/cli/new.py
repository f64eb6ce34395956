"""`rulewright new`."""

import json
import os
import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ..core.game import Game
from ..core.library import Library
from ..core.refusal import Refusal
from ..core.words import listed, titled
from .source import installed_source, public, reachable
from .terminal import complain, say

TEMPLATE = Path(__file__).with_name("template")
WORKFLOW = ".github/workflows/pages.yml"


def run(options: Namespace) -> int:
    library, folder = Library(), options.folder
    games = list({game.id: game for game in map(library.game, options.game or library.entry_points)}.values())
    source = public(options.source) if options.source else installed_source()
    files = _files(options.title or titled(folder.resolve().name) or "Our table", games, source)
    _refuse_clashes([folder / name for name in files])
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
    say(*(f"Wrote {folder / name}" for name in files), f"Next: cd {shlex.quote(str(folder))}, then rulewright serve.")
    if reachable(source):
        say(f"On GitHub, the workflow will install Rulewright from {source}.")
    elif not options.source:
        origin = f"was installed from {source}, which GitHub cannot reach" if source else "has no record of its source"
        complain(
            f"This Rulewright {origin}. The site works on this computer. Before you publish it, set RULEWRIGHT_SOURCE "
            f"in {WORKFLOW} to a public git URL (git+https://...), or to a wheel that you commit beside your site."
        )
    return 0


def _files(title: str, games: Sequence[Game], source: str) -> dict[str, str]:
    sections = "".join(_filled("house-rules-game.md", game=game.id, name=game.name) for game in games)
    files = {
        "mkdocs.yml": _filled("mkdocs.yml", title=_quoted(title), games=", ".join(game.id for game in games)),
        "docs/house-rules.md": _filled("house-rules.md") + sections,
    }
    for game in games:
        own = f"pack-{game.id}.yaml"
        pack = _filled(own if (TEMPLATE / own).is_file() else "pack.yaml", title=_quoted(title), game=game.id)
        files[f"data/packs/{game.id}-house-rules.yaml"] = pack
    return files | {WORKFLOW: _filled("pages.yml", source=_quoted(source))}


def _filled(template: str, /, **fields: str) -> str:
    text = (TEMPLATE / template).read_text(encoding="utf-8")
    # The title comes last, so that nothing in it is taken for a field.
    for field, value in reversed(fields.items()):
        text = text.replace(f"<{field}>", value)
    return text


def _quoted(text: str) -> str:
    return json.dumps("".join(letter for letter in text if letter.isprintable()), ensure_ascii=False)


def _refuse_clashes(files: Sequence[Path]) -> None:
    clashes = [file for file in files if os.path.lexists(file)]
    clashes += {above for file in files for above in file.parents if os.path.lexists(above) and not above.is_dir()}
    if clashes:
        raise Refusal(f"Nothing was written, as this would overwrite {listed(map(str, clashes))}. Name a new folder.")
