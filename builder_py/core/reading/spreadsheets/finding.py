"""Which of a game's catalogs is meant."""

from collections.abc import Sequence

from ...game import Game
from ...refusal import Refusal
from ...rules import Rules, catalogs
from ...shape import node
from ...words import listed, slug, suggestion
from .cells import text_of
from .columns import OTHER_TITLES, columns_of
from .directory import Directory
from .grid import Grid
from .layout import header_of

_SAMPLED = 50


def catalog_named(game: Game, typed: str) -> str:
    """By its key or its label."""
    shapes = dict(catalogs(node(game.data)))
    by_word = {slug(shape.label(name)): name for name, shape in shapes.items()} | {slug(name): name for name in shapes}
    if slug(typed) not in by_word:
        advice = suggestion(typed, shapes)
        raise Refusal(f"{game.name} has no catalog “{typed[:60]}”. Choose {listed(shapes, 'or')}.{advice}")
    return by_word[slug(typed)]


def likely_catalog(game: Game, rules: Rules, grid: Grid, titles: Sequence[str], shown: str) -> str:
    """The one that the table's titles name, or whose entries it lists, or whose fields head it, or that is `shown`."""
    shapes, directory = dict(catalogs(node(game.data))), Directory(rules)
    words = f"-{slug(' '.join(titles))}-"
    firsts = [text_of(row[0]) for row in list(grid.rows.values())[:_SAMPLED]]

    def fit(name: str) -> tuple[int, ...]:
        called = (name, shapes[name].label(name), shapes[name].field.label or name, *OTHER_TITLES.get(name, ()))
        is_titled = any(f"-{slug(word)}-" in words for word in called)
        is_listed = 2 * sum(bool(directory.keys(first, name)) for first in firsts) >= len(firsts)
        columns = columns_of(name, shapes[name])
        header, headed = header_of(grid, columns)
        own_words = sum(columns.is_own(text_of(cell)) for cell in grid.rows[header])
        needs_fields = any(field.field.wanted == "now" for field in shapes[name].item.fields.values())
        return is_titled, is_listed, headed, own_words, name == shown, needs_fields, len(rules.get(name, ()))

    # The glossary and the derived values come first in a game's data, but few tables hold them.
    return max(sorted(shapes, key=lambda name: name in ("rules", "values", "scores", "skills")), key=fit)
