"""The installed games and their data, on a computer. The browser gets both ready-made from the build."""

from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path

from .game import Game
from .reading.data import read_rules, read_walkthroughs
from .records import Walkthrough
from .refusal import Refusal
from .rules import Rules
from .words import listed, suggestion


class Library:
    """`project` is a folder whose `data/<game>/`, where it has one, replaces the game's own."""

    def __init__(self, project: Path | None = None) -> None:
        self.project = project
        self._rules: dict[str, Rules] = {}

    @cached_property
    def entry_points(self) -> dict[str, str]:
        """Where each game is declared, as `module:name`."""
        return {point.name: point.value for point in entry_points(group="rulewright.games")}

    @cached_property
    def games(self) -> dict[str, Game]:
        return {point.name: point.load() for point in entry_points(group="rulewright.games")}

    def game(self, name: str) -> Game:
        if name not in self.games:
            known = listed(self.games, "or")
            raise Refusal(f"There is no game “{name}”. Choose {known}.{suggestion(name, self.games)}")
        return self.games[name]

    def folder(self, game: Game) -> Path:
        own = self.project / "data" / game.id if self.project else None
        return own if own and own.is_dir() else game.home / "data" / game.id

    def rules(self, game: Game) -> Rules:
        if game.id not in self._rules:
            self._rules[game.id] = read_rules(game, self.folder(game))
        return self._rules[game.id]

    def walkthroughs(self, game: Game) -> dict[str, Walkthrough]:
        return read_walkthroughs(game, self.folder(game), self.rules(game))
