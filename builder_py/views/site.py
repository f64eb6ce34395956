"""A site's games and data, as the build hands them to the pages."""

from importlib import import_module
from typing import Any

from ..core.game import Game
from ..core.language import tr
from ..core.packs.carrying import has_content, pack_id
from ..core.refusal import Refusal
from ..core.rules import Rules
from ..core.shape import Json
from ..engine.compiling import compile_game
from ..engine.extras import Extras


class Site:
    def __init__(self, data: Json) -> None:
        self.title: str = data["title"]
        self._data: dict[str, Json] = data["games"]
        self._games: dict[str, Game] = {}

    @property
    def names(self) -> list[str]:
        return list(self._data)

    @property
    def games(self) -> dict[str, Game]:
        return {key: self.game(key) for key in self._data}

    def game(self, key: str) -> Game:
        """It is made when it is first asked for, so that a builder starts without the other games."""
        if key not in self._data:
            raise Refusal(tr("This site does not have the game “{game}”.", game=key))
        if key not in self._games:
            held = self._data[key]
            module, _, name = held["entry"].partition(":")
            python: Any = getattr(import_module(module), name) if module else Extras()
            self._games[key] = compile_game(key, held["design"], python) if "design" in held else python
        return self._games[key]

    def rules(self, game: Game) -> Rules:
        rules: Rules = self._data[game.id]["rules"]
        return rules

    def packs(self, game: Game) -> dict[str, Json]:
        # An empty pack may share its id with another, and then gives way to it.
        return {pack_id(pack): pack for pack in sorted(self._data[game.id]["packs"], key=has_content)}

    def examples(self, game: Game) -> dict[str, Json]:
        examples: dict[str, Json] = self._data[game.id]["examples"]
        return examples

    def example(self, game: Game, name: str) -> Json:
        examples = self.examples(game)
        if name not in examples:
            raise Refusal(tr("The book has no walkthrough called “{name}”.", name=name))
        return examples[name]
