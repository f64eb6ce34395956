"""Directives that work the rules: a walkthrough's figures and sheet, and a game's computed tables."""

from collections.abc import Sequence
from urllib.parse import quote

from builder_py.core.language import tr, tr_n
from builder_py.core.refusal import Refusal
from builder_py.core.rules import Rules
from builder_py.core.sheet import Sheet
from builder_py.core.value import Value
from builder_py.core.words import figure, listed, suggestion
from builder_py.site.book import Book
from builder_py.site.directives.house_rules import mark
from builder_py.site.directives.place import Block, Place
from builder_py.site.directives.selection import id_in, require_id
from builder_py.site.directives.tables import table_html
from builder_py.site.walkthroughs import character_of, results, sheet_of
from builder_py.views.markup import NOTHING, Html, filled, html
from builder_py.views.sheet import scores_html, section_html, sheet_html
from builder_py.views.working import working_html

NUMBERS = "values scores skills"


def value(place: Place, book: Book, walkthrough: str, key: str) -> str:
    sheet, key = sheet_of(book, walkthrough), id_in(book, NUMBERS, key)
    found = results(book, sheet)
    if key in found and key not in sheet.scores | sheet.derived:
        return figure(found[key])
    return _value(book, sheet, key).text


def working(place: Place, book: Book, walkthrough: str, key: str) -> str:
    found = _value(book, sheet_of(book, walkthrough), id_in(book, NUMBERS, key))
    return working_html(found, place.links(book))


def math(place: Place, book: Book, walkthrough: str) -> Block:
    links = place.links(book)
    yield html("<dl>")
    for found in sheet_of(book, walkthrough).derived.values():
        yield html("<div><dt>{}</dt><dd>{}</dd></div>", links.term(found.name, found.rule), working_html(found, links))
    yield html("</dl>")


def section(place: Place, book: Book, walkthrough: str, section: str) -> Block:
    found, links = sheet_of(book, walkthrough), place.links(book)
    known = ["scores", *(part.id for part in found.sections)]
    if section not in known:
        raise Refusal(f"The sheet has no section “{section}”. Choose {listed(known, 'or')}.")
    drawn = scores_html(book.game, found, links) if section == "scores" else section_html(found.section(section), links)
    yield html("<figure data-search-exclude>{}</figure>", drawn)


def sheet(place: Place, book: Book, walkthrough: str) -> Block:
    drawn = sheet_html(book.game, sheet_of(book, walkthrough), place.links(book))
    caption = html("<figcaption>{}</figcaption>", tr("Made with the base rules, without this site’s packs."))
    yield html("<figure data-search-exclude>{}{}</figure>", drawn, caption if book.packs else NOTHING)


def open_button(place: Place, book: Book, walkthrough: str) -> Block:
    name = sheet_of(book, walkthrough).name
    address = f"{place.root}builder/{book.game.id}/#example={quote(walkthrough.partition('@')[0])}"
    yield html('<p><a class="rw-go is-main" href="{}">{}</a></p>', address, tr("Open {name} in the builder", name=name))


def computed(place: Place, book: Book, name: str, walkthrough: str = "") -> Block:
    yield from _computed(book, name, walkthrough, place.lines)


def odds(place: Place, book: Book, roll: str, walkthrough: str = "") -> Block:
    """The exact chance of each outcome of a kind of roll."""
    roll = require_id(book, "rolls", roll)
    lines = [roll, *place.lines]
    if roll in book.base.get("rolls", ()):
        yield from _computed(book, "odds", walkthrough, lines)
    else:  # A pack adds it, so the base rules have nothing to compare it with.
        yield table_html(*book.game.tables["odds"](book.rules, None, lines))


def _computed(book: Book, name: str, walkthrough: str, lines: Sequence[str]) -> Block:
    if name not in book.game.tables:
        raise Refusal(f"{book.game.name} has no computed table “{name}”.{suggestion(name, book.game.tables)}")
    character = character_of(book, walkthrough) if walkthrough else None

    def drawn(rules: Rules) -> Html:
        return table_html(*book.game.tables[name](rules, character, lines))

    theirs = drawn(book.base)
    ours = drawn(book.rules) if book.packs and not walkthrough else theirs
    yield ours
    if ours != theirs:
        packs = [pack for pack, rules in book.under_each_pack.items() if drawn(rules) != theirs] or [tr("This site")]
        summary = tr_n(
            "{packs} changes this table. See the base rules",
            "{packs} change this table. See the base rules",
            len(packs),
            packs="{packs}",  # Left for `filled`, since it is an element.
        )
        yield html("<details><summary>{}</summary>{}</details>", filled(summary, packs=mark(listed(packs))), theirs)


def _value(book: Book, sheet: Sheet, key: str) -> Value:
    """A derived value or a score, else the value of the sheet's row for that skill."""
    rows = (row for part in sheet.sections for row in part.rows if row.rule.startswith("skills/"))
    values = {row.rule.removeprefix("skills/"): row.value for row in rows if row.value} | sheet.scores | sheet.derived
    if key not in values:
        raise Refusal(f"The sheet of {sheet.name} has no number “{key}”.{suggestion(key, results(book, sheet))}")
    return values[key]
