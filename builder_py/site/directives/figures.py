"""Inline directives that quote the rules."""

from builder_py.core import facts
from builder_py.core.language import tr, translatable
from builder_py.core.rules import Rules
from builder_py.core.shape import lookup, node
from builder_py.site.book import Book
from builder_py.site.directives.house_rules import compared
from builder_py.site.directives.place import Place
from builder_py.site.directives.selection import follow, require_entry, require_id, select
from builder_py.views.markup import html

NO_FORMULA = translatable("The sum of what your gear, traits and other choices give")


def data(place: Place, book: Book, path: str) -> str:
    shape, steps = follow(node(book.game.data), path)
    if len(steps) > 1 and node(book.game.data).at(steps[:1]).kind == "map":
        steps[1] = require_id(book, str(steps[0]), str(steps[1]))

    def read(rules: Rules) -> str | None:
        held = lookup(rules, steps)
        return None if held is None else facts.worded(shape, held, rules)

    return compared(place, book, read, f"The data holds nothing at {path}.")


def count(place: Place, book: Book, catalog: str, *filters: str) -> str:
    return compared(place, book, lambda rules: str(len(select(book, rules, catalog, filters))))


def formula(place: Place, book: Book, key: str) -> str:
    key = require_id(book, "values", key)

    def read(rules: Rules) -> str | None:
        if key not in rules["values"]:
            return None
        return book.game.wording(rules["values"][key], rules) or tr(NO_FORMULA)

    words = compared(place, book, read)
    if key not in book.rules["values"] or not book.game.trial(book.rules, key, {}).inputs:
        return words
    return html('<span data-formula="{} {}">{}</span>', book.game.id, key, words)


def term(place: Place, book: Book, entry: str) -> str:
    return place.term(book, require_entry(book, entry))
