"""One game as a site shows it: its base rules, the site's packs over them, and its walkthroughs."""

from collections.abc import Callable, Sequence
from functools import cached_property

from builder_py.core.game import Game
from builder_py.core.packs.carrying import with_packs
from builder_py.core.reading.data import pack_files
from builder_py.core.records import Walkthrough
from builder_py.core.refusal import Refusal
from builder_py.core.rules import Rules, name_of, overlay
from builder_py.core.shape import Json
from builder_py.engine.library import Library
from builder_py.site.unused import for_other_games, unread


class Book:
    def __init__(self, game: Game, base: Rules, packs: Sequence[Json], walkthroughs: dict[str, Walkthrough]) -> None:
        self.game = game
        self.base = base
        self.packs = packs
        self.rules = with_packs(base, packs)
        """The rules that this site's table plays by."""
        self.walkthroughs = walkthroughs

    def translated(self, library: Library) -> "Book":
        """The same book, with that library's texts for its game."""
        game = library.game(self.game.id)
        return Book(game, library.rules(game), self.packs, self.walkthroughs)

    @cached_property
    def under_each_pack(self) -> dict[str, Rules]:
        """The base rules under one pack at a time, by the pack's name."""
        return {pack["pack"]: overlay(self.base, pack) for pack in self.packs}

    def name(self, rule: str) -> str:
        """Of the entry `catalog/id`."""
        catalog, _, key = rule.partition("/")
        return name_of(self.rules, catalog, key)

    def shown(self, catalog: str) -> list[str]:
        """The ids of a catalog's entries, less those that are only steps in the working of others."""
        entries = self.rules.get(catalog, {})
        return [key for key, entry in entries.items() if not (catalog == "values" and entry.get("hidden"))]


def site_games(library: Library, chosen: Sequence[str] | None) -> list[Game]:
    """The chosen games, else the project's own, else every installed one."""
    names = (library.own_games or library.names) if chosen is None else chosen
    return [library.game(name) for name in names]


def open_book(library: Library, game: Game, packs: Sequence[Json] = ()) -> Book:
    own = [pack for pack in packs if pack["game"] == game.id]
    return Book(game, library.rules(game), own, library.walkthroughs(game))


def open_books(
    library: Library, chosen: Sequence[str] | None = None, tell: Callable[[str], None] = lambda _: None
) -> dict[str, Book]:
    """The site's games, with the packs of the library's project.

    `tell` is given a sentence for each file among the packs that is not used.
    """
    games = site_games(library, chosen)
    if not games:
        raise Refusal("A site needs a game. Name one under `games` in mkdocs.yml.")
    packs: list[Json] = []
    if project := library.project:
        files = pack_files(folder := project / "data" / "packs")
        packs = library.packs(files)
        unused = unread(folder) | for_other_games(dict(zip(files, packs, strict=True)), [game.id for game in games])
        for file, why in sorted(unused.items()):
            tell(f"{file.relative_to(project)}: {why}")
    return {game.id: open_book(library, game, packs) for game in games}
