"""A random table, with a button that rolls on it."""

import json

from builder_py.core.language import tr, tr_in
from builder_py.core.rules import entry_of
from builder_py.core.shape import Json
from builder_py.core.words import listed, with_commas
from builder_py.engine.tables import PrintedRow, printed
from builder_py.site.book import Book
from builder_py.site.directives.house_rules import pack_notes
from builder_py.site.directives.place import Block, Heading, Place
from builder_py.site.directives.selection import require_id
from builder_py.site.directives.tables import table_html
from builder_py.views.entry import source_html
from builder_py.views.markup import Html, filled, html, joined


def random_table(place: Place, book: Book, table: str) -> Block:
    table = require_id(book, "tables", table)
    yield from rollable(place, book, table, place.claim(book, f"tables/{table}"))


def rollable(place: Place, book: Book, table: str, anchor: str) -> Block:
    """The button stays hidden until the page's script makes it work."""
    rule = f"tables/{table}"
    entry = entry_of(book.rules, rule)
    name, dice, rows = printed(book.rules, table)
    chances = json.dumps(_chances(book, table), ensure_ascii=False)
    yield html('<article class="rw-random" data-table="{}" data-chances="{}">', table, chances)
    yield Heading(anchor, name)
    yield html(
        '<button type="button" aria-label="{}" data-search-exclude hidden>{}</button>',
        tr("Roll: {table}", table=name),
        tr_in("verb", "Roll"),
    )
    yield from (html("<p>{}</p>", line) for line in entry.get("text", "").splitlines() if line)
    yield html('<div class="rw-rolled" role="status"></div>')
    yield table_html((dice, tr("Result")), [(row.roll, _result(place, book, row)) for row in rows])
    yield html("{}{}</article>", source_html(entry), pack_notes(book, rule))


def _result(place: Place, book: Book, row: PrintedRow) -> Html:
    """A row's own words, then links to what it gives and to the tables that follow it."""
    tables = [f"tables/{key}" for key in row.then]
    parts = [row.text] if row.has_words or not (row.gives or tables) else []
    if row.gives:
        parts.append(_links(place, book, row.gives, row.choose))
    if tables:
        # Translators: {tables} are the names of random tables.
        parts.append(filled(tr("Roll on {tables}"), tables=_links(place, book, tables, row.choose)))
    return joined(parts, " · ")


def _links(place: Place, book: Book, rules: list[str], choose: bool) -> Html:
    links = [place.term(book, rule) for rule in rules]
    return Html(listed(links, "or") if choose else with_commas(links))


def _followed(row: PrintedRow) -> list[str]:
    """The tables that the button goes on to. Where there is a choice, it stops and leaves that to the reader."""
    return [] if row.choose else row.then


def _chances(book: Book, first: str) -> Json:
    """All that the button needs: the rows of this table, and of each that it leads to."""
    found: Json = {}
    waiting = [first]
    while waiting:
        if (table := waiting.pop()) not in found:
            name, _, rows = printed(book.rules, table)
            # A share, since the number of ways to throw many dice is past what JavaScript's numbers can hold.
            ways = sum(row.weight for row in rows) or 1
            shares = [{"weight": row.weight / ways, "text": row.text, "next": _followed(row)} for row in rows]
            found[table] = {"name": name, "rows": shares}
            waiting += [key for row in rows for key in _followed(row)]
    return found
