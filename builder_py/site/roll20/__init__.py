"""A custom Roll20 sheet for any game. It holds no rule: its worker copies the numbers of a pasted export."""

import json
import re
from pathlib import Path

from ...core.game import Game
from ...core.language import tr
from ...core.rules import Rules
from .layout import layout_of
from .markup import markup
from .wordfilter import scripted
from .worker_words import worker_words

_HERE = Path(__file__).parent


def files(game: Game, rules: Rules) -> dict[str, str | bytes]:
    """The sheet's files by name: `GAME.html`, `GAME.css` and `sheet.json`."""
    layout = layout_of(game, rules)
    constants = [f"const LAYOUT = {scripted(layout.for_worker())};", f"const WORDS = {scripted(worker_words(game))};"]
    worker = "\n".join([*constants, _read("dice.js"), _read("worker.js")])
    instructions = tr(
        "Export a {game} character from the builder, paste the file's text in the sheet's Import box, "
        "and press Import.",
        game=game.name,
    )
    manifest = {
        "html": f"{game.id}.html",
        "css": f"{game.id}.css",
        "authors": "Rulewright",
        "roll20userid": "",
        "instructions": f"{instructions} {game.credit}".strip(),
        "legacy": False,
    }
    return {
        f"{game.id}.html": f'{markup(game, layout)}\n<script type="text/worker">\n{worker}</script>\n',
        f"{game.id}.css": _read("sheet.css") + _accent(game),
        "sheet.json": json.dumps(manifest, indent=2) + "\n",
    }


def _accent(game: Game) -> str:
    digits = game.look.get("accent", "").removeprefix("#")
    return f"\n.rulewright {{\n  --accent: #{digits};\n}}\n" if re.fullmatch("[0-9a-fA-F]+", digits) else ""


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")
