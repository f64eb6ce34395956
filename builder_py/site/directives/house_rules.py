"""Where the site's packs differ from the base rules: beside a figure, on an entry, and all in one list."""

from collections.abc import Callable, Iterable, Iterator

from builder_py.core.language import tr
from builder_py.core.refusal import Refusal
from builder_py.core.rules import Rules, catalogs, entry_of
from builder_py.core.shape import Json, node
from builder_py.core.words import listed, with_commas
from builder_py.site.book import Book
from builder_py.site.changes import Difference, changes
from builder_py.site.directives.mechanisms import gist, is_mechanism
from builder_py.site.directives.place import Block, Heading, Place
from builder_py.site.directives.selection import entry_shape
from builder_py.site.directives.tables import table_html
from builder_py.views.markup import Html, filled, html, joined


def compared(place: Place, book: Book, read: Callable[[Rules], str | None], missing: str = "") -> str:
    """A figure as the table plays it, with the base rules' beside it if they differ. A walkthrough leads with those."""
    ours, theirs = read(book.rules), read(book.base)
    if ours is None and theirs is None:
        raise Refusal(missing)
    # A pack replaces a list whole, and may leave out the row that a page quotes.
    ours = tr("none") if ours is None else ours
    if ours == theirs:
        return ours
    packs = listed([name for name, rules in book.under_each_pack.items() if read(rules) != theirs]) or tr("This site")
    if theirs is None:
        return marked(ours, packs)
    if place.url.startswith(f"{book.game.id}/walkthroughs/"):
        return marked(theirs, tr("{label}: {text}", label=packs, text=ours))
    # Translators: beside a figure that packs have changed. {value} is what it would be without them.
    return marked(ours, tr("{packs}; base rules: {value}", packs=packs, value=theirs))


def mark(text: str) -> Html:
    return html('<small class="rw-house">{}</small>', text)


def marked(content: str, *marks: str) -> Html:
    return joined([content, *map(mark, marks)], " ")


def packs_touching(book: Book, rule: str) -> list[str]:
    """The names of the packs that add or change an entry."""
    return [pack["pack"] for pack in book.packs if _touches(book, pack, rule)]


def pack_notes(book: Book, rule: str) -> Html:
    """For an entry's card: what each pack does to it."""
    packs = [pack for pack in book.packs if _touches(book, pack, rule)]
    return joined(html('<p class="rw-house-note">{}</p>', _pack_note(book, pack, rule)) for pack in packs)


def _pack_note(book: Book, pack: Json, rule: str) -> Html:
    found = _entry_changes(book, pack, rule)
    overruled = [tr("“{name}” (base rules: {value})", name=name, value=theirs) for name, _, theirs in found if theirs]
    gaps = [tr("“{name}”", name=name) for name, _, theirs in found if not theirs]
    if not _in(book.base, rule):
        message = tr("{pack} adds this entry.")
    elif overruled and gaps:
        # Translators: {fields} and {gaps} are lists of an entry’s fields, each in quotes.
        message = tr("{pack} overrules {fields} and fills in {gaps}.")
    elif overruled:
        # Translators: {fields} is a list such as “Price” (base rules: 5).
        message = tr("{pack} overrules {fields}.")
    else:
        # Translators: {gaps} is a list of the fields that the base rules leave empty, each in quotes.
        message = tr("{pack} fills in {gaps}.")
    return filled(message, pack=mark(pack["pack"]), fields=listed(overruled), gaps=listed(gaps))


def house_rules(place: Place, book: Book | None = None) -> Block:
    """Those of one game or, if none is named, of each game that the site has."""
    if book:
        yield from _house_rules_of(place, book, depth=0)
        return
    for each in place.edition.books.values():
        yield Heading("", each.game.name)
        yield from _house_rules_of(place, each, depth=1)


def _house_rules_of(place: Place, book: Book, depth: int) -> Block:
    if not book.packs:
        yield html("<p>{}</p>", tr("This site plays {game} by the base rules.", game=book.game.name))
    for pack in book.packs:
        yield Heading("", pack["pack"], depth)
        changed, added = list(_changed(place, book, pack)), list(_added(place, book, pack))
        if changed:
            yield table_html((tr("Rule"), tr("At this table"), tr("Base rules")), changed)
        if added:
            # Translators: “it” is a pack.
            yield html("<p>{}</p><ul>{}</ul>", tr("It adds:"), added)
        if not changed and not added:
            # Translators: “it” is a pack.
            yield html("<p>{}</p>", tr("It changes nothing."))


def _changed(place: Place, book: Book, pack: Json) -> Iterator[tuple[str, ...]]:
    """A row for each setting, and each field of a known entry, that the pack changes."""
    data = node(book.game.data)
    if "settings" in pack:
        yield from _rows(
            "", changes(data.fields["settings"], book.base.get("settings", {}), pack["settings"], book.rules)
        )
    for catalog, _ in catalogs(data):
        for key in pack.get(catalog, ()):
            if _in(book.base, rule := f"{catalog}/{key}"):
                yield from _rows(place.term(book, rule), _entry_changes(book, pack, rule))


def _added(place: Place, book: Book, pack: Json) -> Iterator[Html]:
    """A list item for each catalog that the pack adds to."""
    for catalog, shape in catalogs(node(book.game.data)):
        new = [f"{catalog}/{key}" for key in pack.get(catalog, ()) if key not in book.base.get(catalog, ())]
        if not new:
            continue
        if is_mechanism(book, catalog) or (book.game.growth and catalog == book.game.growth.table):
            listing = html("<ul>{}</ul>", [_explained(place, book, rule) for rule in new])
        else:
            listing = Html(with_commas(place.term(book, rule) for rule in new))
        yield html("<li>{}</li>", _labelled(html("<strong>{}</strong>", shape.label(catalog)), listing))


def _explained(place: Place, book: Book, rule: str) -> Html:
    said = " ".join(gist(book, rule))
    return html("<li>{}</li>", _labelled(place.term(book, rule), said))


def _labelled(label: str, text: str) -> str:
    """Both with a colon between them, or whichever is not empty."""
    return filled(tr("{label}: {text}"), label=label, text=text) if label and text else label or text


def _rows(lead: str, found: Iterable[Difference]) -> list[tuple[str, ...]]:
    return [(_labelled(lead, label), ours, theirs or tr("Not given")) for label, ours, theirs in found]


def _entry_changes(book: Book, pack: Json, rule: str) -> list[Difference]:
    shape = entry_shape(book, rule.partition("/")[0])
    return list(changes(shape, entry_of(book.base, rule), entry_of(pack, rule), book.rules))


def _touches(book: Book, pack: Json, rule: str) -> bool:
    return _in(pack, rule) and (not _in(book.base, rule) or bool(_entry_changes(book, pack, rule)))


def _in(rules: Rules, rule: str) -> bool:
    catalog, _, key = rule.partition("/")
    return key in rules.get(catalog, ())
