"""The games of a computer, and their data: those installed, and a project's own. The browser gets them ready-made."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from ..core.game import Game
from ..core.reading.data import Source, data_files, read_packs, read_rules, read_walkthroughs, refuse_conflicts
from ..core.records import Walkthrough
from ..core.refusal import Refusal
from ..core.rules import Rules
from ..core.shape import Json
from ..core.words import listed, slug, suggestion
from .compiling import compile_game
from .extras import Extras


class Library:
    """`project` is a folder whose `data/<game>/` is a game of its own, or replaces an installed game's data."""

    def __init__(self, project: Path | None = None) -> None:
        self.project = project
        self._games: dict[str, Game] = {}
        self._read: dict[str, Json] = {}

    @cached_property
    def _points(self) -> dict[str, EntryPoint]:
        return {point.name: point for point in entry_points(group="rulewright.games")}

    @cached_property
    def entry_points(self) -> dict[str, str]:
        """Where each installed game's Python is, as `module:name`."""
        return {name: point.value for name, point in self._points.items()}

    @property
    def names(self) -> list[str]:
        """The id of every game: the installed ones, then the project's own."""
        return list(dict.fromkeys([*self._points, *self.own_games]))

    @cached_property
    def own_games(self) -> list[str]:
        """The games that the project has a `game.yaml` for."""
        return sorted(file.parent.name for file in self.project.glob("data/*/game.yaml")) if self.project else []

    @cached_property
    def games(self) -> dict[str, Game]:
        return {name: self.game(name) for name in self.names}

    def each_game(self) -> Iterator[Game]:
        """Every game, each read only when its turn comes."""
        return map(self.game, self.names)

    def game(self, name: str) -> Game:
        """By its id or its full name."""
        if name not in self.names:
            for game in self.each_game():
                if slug(name) in (game.id, slug(game.name)):
                    return game
            raise Refusal(
                f"There is no game “{name}”. Choose {listed(self.names, 'or')}.{suggestion(name, self.names)}"
            )
        if name not in self._games:
            python = self.python(name)
            self._games[name] = (
                python if isinstance(python, Game) else compile_game(name, self.checked(name)["design"], python)
            )
        return self._games[name]

    def python(self, name: str) -> Game | Extras:
        """What a game has in Python: all of it, some extras, or nothing. A project's `game.yaml` comes first."""
        installed: Game | Extras = self._points[name].load() if name in self._points else Extras()
        # A project's copy of an installed game's folder keeps that game's Python, pages and pictures.
        if self.project and name in self.own_games and not (name in self._points and isinstance(installed, Extras)):
            return Extras(home=self.project)
        return installed

    def recipe(self, name: str) -> Json:
        """What the browser needs to make the same `Game`."""
        if isinstance(self.python(name), Game):
            return {"entry": self.entry_points[name]}
        has_extras = name in self._points and isinstance(self._points[name].load(), Extras)
        return {"entry": self.entry_points[name] if has_extras else "", "design": self.checked(name)["design"]}

    def folder(self, game: Game) -> Path:
        return self.folders(game.id)[0]

    def folders(self, name: str) -> list[Path]:
        """Where its data is, and then, if that is another folder, where its design is."""
        own = [self.project / "data" / name] if self.project and (self.project / "data" / name).is_dir() else []
        if name in self.own_games:
            return own
        return list(dict.fromkeys([*own, self.python(name).home / "data" / name]))

    def rules(self, game: Game) -> Rules:
        rules: Rules = self.checked(game.id)["rules"]
        return rules

    def checked(self, name: str) -> Json:
        if name not in self._read:
            self._read[name] = self.read(name)
        return self._read[name]

    def read(self, name: str) -> Json:
        """Its `rules` and, unless it is written in Python, its `design`."""
        python, folders = self.python(name), self.folders(name)
        if isinstance(python, Game):
            return {"rules": read_rules(python, folders[0])}
        from .reading import read_game  # A remembered game does without the reader and its checks.

        if name != slug(name):
            raise Refusal(
                f"{folders[0]}: A game’s folder is its id, so name it in lower case with hyphens: {slug(name)}."
            )
        return read_game(name, folders[-1], python, data_files(folders[0]) if len(folders) > 1 else ())

    def walkthroughs(self, game: Game) -> dict[str, Walkthrough]:
        return read_walkthroughs(game, self.folder(game), self.rules(game))

    def packs(self, files: Sequence[Path]) -> list[Json]:
        """Packs that are all used together."""
        sources = [Source.of(file) for file in files]
        packs = read_packs(sources, self.each_game(), self.rules) if sources else []
        refuse_conflicts(sources, packs)
        return packs
