"""What every measurement is given."""

from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import Playwright

import builder_py
from builder_py.core.paths import HOME
from builder_py.core.shape import Json

PROJECTS = {"konsei": HOME, "grayleaf": HOME, "cairn": HOME / "examples/cairn"}
"""The games that can be measured, and the folder of the project that has each."""


@dataclass(frozen=True)
class Setting:
    playwright: Playwright
    scratch: Path
    games: list[str]
    runs: int
    edits: int

    @property
    def root(self) -> Path:
        """Holds our site as `site/`, an example's under its game's name, and the baseline as `stock/`."""
        return self.scratch / "www"

    def site_of(self, game: str) -> str:
        """The site that has a game, as a path under `root` or a host's address, with its closing slash."""
        return "site/" if PROJECTS[game] == HOME else f"{game}/"

    def character(self, game: str, seed: int, level: int = 1) -> Json:
        with chdir(PROJECTS[game]):
            return builder_py.random_character(game, seed, level)

    def export(self, game: str, character: Json) -> str:
        with chdir(PROJECTS[game]):
            return builder_py.export(character)

    def link(self, game: str, character: Json, host_url: str) -> str:
        with chdir(PROJECTS[game]):
            return builder_py.link(character, host_url + self.site_of(game))

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))
