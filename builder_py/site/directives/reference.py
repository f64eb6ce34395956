"""Directives that list entries, as the site's table plays them."""

import re
from collections.abc import Iterable, Iterator

from builder_py.core.facts import worded
from builder_py.core.language import tr
from builder_py.core.refusal import Refusal
from builder_py.core.rules import catalogs, entry_of
from builder_py.core.shape import Node, lookup, node
from builder_py.core.words import slug
from builder_py.site.book import Book
from builder_py.site.directives.figures import formula
from builder_py.site.directives.house_rules import marked, pack_notes, packs_touching
from builder_py.site.directives.mechanisms import gist, is_mechanism
from builder_py.site.directives.place import Block, Heading, Place
from builder_py.site.directives.random_tables import rollable
from builder_py.site.directives.selection import entry_shape, follow, require_entry, require_id, select
from builder_py.site.directives.tables import table_html
from builder_py.site.generated_pages import reference_address
from builder_py.views.entry import entry_html, facts_html, figures, source_html
from builder_py.views.markup import NOTHING, Html, html, joined, wrapped


def entries(place: Place, book: Book, catalog: str, *filters: str) -> Block:
    yield from cards(place, [(book, rule) for rule in select(book, book.rules, catalog, filters)])


def entry(place: Place, book: Book, entry: str) -> Block:
    yield from _card(place, book, require_entry(book, entry), "")


def unlisted(place: Place) -> Iterator[tuple[Book, str]]:
    """The entries whose links lead to this page, though its directives have left them out."""
    for book in place.edition.books.values():
        # An author's own reference page stands in for the generated one, which lists everything.
        sources = [book.rules] if place.url == reference_address(book) else book.packs
        for catalog, _ in catalogs(node(book.game.data)):
            if place.lists(book, catalog):
                shown = [
                    key for key in book.shown(catalog) if any(key in source.get(catalog, ()) for source in sources)
                ]
                yield from ((book, f"{catalog}/{key}") for key in shown if f"{catalog}/{key}" not in place.anchored)


def cards(place: Place, found: Iterable[tuple[Book, str]]) -> Block:
    for book, rule in found:
        yield from _card(place, book, rule, place.claim(book, rule))


def table(place: Place, book: Book, catalog: str, *fields: str) -> Block:
    shape = entry_shape(book, catalog)
    columns = [follow(shape, name) for name in fields if "=" not in name]
    rows = [
        (_name_cell(place, book, rule), *(_cell(book, rule, column, path) for column, path in columns))
        for rule in select(book, book.rules, catalog, [name for name in fields if "=" in name])
    ]
    if rows:
        yield table_html((tr("Name"), *(column.label(path[-1]) for column, path in columns)), rows)


def formulas(place: Place, book: Book) -> Block:
    # A hidden value has no card, but the working of another may link to it.
    for key in sorted(book.rules["values"].keys() - book.shown("values")):
        if anchor := place.claim(book, f"values/{key}"):
            yield html('<span class="rw-anchor" id="{}"></span>', anchor)
    for key in book.shown("values"):
        rule, held = f"values/{key}", book.rules["values"][key]
        unit = html(" <small>({})</small>", held["unit"]) if "unit" in held else NOTHING
        yield html('<article class="rw-book-card">')
        yield Heading(place.claim(book, rule), book.name(rule))
        yield html('<p class="rw-formula">{}{}</p>{}</article>', formula(place, book, key), unit, _prose(book, rule))


def glossary(place: Place, book: Book) -> Block:
    for rule in sorted(select(book, book.rules, "rules", ()), key=lambda rule: _filed_as(book.name(rule))):
        yield html('<article class="rw-definition">')
        yield Heading(place.claim(book, rule), book.name(rule))
        label = _ruling_label() if entry_of(book.rules, rule).get("ruling") else NOTHING
        yield html("<div>{}{}</div></article>", label, _prose(book, rule))


def _filed_as(name: str) -> str:
    """As in an index: “The Licensed limit” goes under L, and accents and quotation marks do not count."""
    return slug(re.sub(r"^\W*(the|an?)\s+", "", name, flags=re.IGNORECASE))


def ruling(place: Place, book: Book, key: str) -> Block:
    rule = f"rules/{require_id(book, 'rules', key)}"
    if not (entry_of(book.base, rule).get("ruling") or entry_of(book.rules, rule).get("ruling")):
        raise Refusal(f"“{key}” is a term of the glossary, not a ruling.")
    yield from _rulings(place, book, [rule], headed=False)


def rulings(place: Place, book: Book) -> Block:
    yield from _rulings(place, book, select(book, book.rules, "rules", ["ruling=true"]), headed=True)


def _ruling_label() -> Html:
    return wrapped("p", "rw-ruling-label", tr("This site’s ruling"))


def _rulings(place: Place, book: Book, rules: Iterable[str], headed: bool) -> Block:
    for rule in rules:
        name = book.name(rule)
        yield html('<div class="rw-ruling" role="note">{}', _ruling_label())
        yield Heading(place.claim(book, rule), name) if headed else wrapped("p", "rw-ruling-name", name)
        yield html("{}</div>", _prose(book, rule))


def _card(place: Place, book: Book, rule: str, anchor: str) -> Block:
    catalog, _, key = rule.partition("/")
    if catalog == "tables" and is_mechanism(book, catalog):
        yield from rollable(place, book, key, anchor)
        return
    yield html('<article class="rw-book-card">')
    yield Heading(anchor, book.name(rule))
    if is_mechanism(book, catalog):
        yield joined([html("<p>{}</p>", sentence) for sentence in gist(book, rule)])
        yield source_html(entry_of(book.rules, rule))
    else:
        yield entry_html(book.game, book.rules, rule, place.links(book), added=not entry_of(book.base, rule))
    yield html("{}</article>", pack_notes(book, rule))


def _name_cell(place: Place, book: Book, rule: str) -> Html:
    """Search cuts a page at its headings, so the row that holds an entry's anchor names it in one."""
    if anchor := place.claim(book, rule):
        name = html('<h{0} id="{1}">{2}</h{0}>', place.level, anchor, book.name(rule))
    else:
        name = place.term(book, rule)
    return marked(name, *packs_touching(book, rule))


def _cell(book: Book, rule: str, shape: Node, path: list[str | int]) -> Html:
    ours, theirs = (lookup(entry_of(rules, rule), path) for rules in (book.rules, book.base))
    if ours is None:
        return wrapped("span", "rw-blank", tr("Not known")) if shape.field.wanted else wrapped("span", "rw-none", "–")
    text = joined(worded(shape, ours, book.rules).split("\n"), "<br> ")
    if theirs in (None, ours):
        return text
    return marked(text, tr("Base rules: {value}", value=worded(shape, theirs, book.base) or tr("none")))


def _prose(book: Book, rule: str) -> Html:
    held = entry_of(book.rules, rule)
    parts = [html("<p>{}</p>", line) for line in held.get("text", "").splitlines() if line]
    parts.append(facts_html(figures(book.game, book.rules, rule)))
    if doubt := held.get("unconfirmed"):
        parts.append(wrapped("p", "rw-gap", tr("Unconfirmed: {doubt}", doubt=doubt)))
    # A ruling is already labelled, more plainly than its source line would.
    return joined([*parts, source_html({**held, "ruling": False}), pack_notes(book, rule)])
