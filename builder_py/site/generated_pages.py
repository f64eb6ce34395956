"""The pages that a game's book has even if its author writes none, so that every link leads somewhere."""

import json
import re
from collections.abc import Iterator, Mapping

from builder_py.core.language import tr
from builder_py.core.rules import catalogs
from builder_py.core.shape import node
from builder_py.engine.fields import BUILT_IN
from builder_py.site.book import Book
from builder_py.site.walkthroughs import sheet_of

_ORDER = {"scores": -2, "skills": -1, "values": 1, **dict.fromkeys(BUILT_IN, 2), "rules": 3}
"""Where a catalog stands on the reference page. A game's own are at 0."""


def generated_pages(book: Book) -> Iterator[tuple[str, bytes]]:
    """The Markdown of each, by its path in the docs folder. A page that is written for the same address wins."""
    game = book.game.id
    yield f"{game}/index.md", joined(_introduction(book))
    for name in book.walkthroughs:
        yield f"{game}/walkthroughs/{name}.md", joined(_walkthrough(book, name))
    if reference_address(book) in book.game.pages.values():
        yield f"{game}/reference.md", joined(_reference(book))
    yield f"{game}/print.md", joined(_whole_book(book))


def reference_address(book: Book) -> str:
    return f"{book.game.id}/reference/"


def _introduction(book: Book) -> Iterator[str]:
    yield f"# {literal(book.game.name)}"
    yield from map(literal, book.game.look.get("blurb", "").splitlines())
    label = literal(tr("Make a character"))
    yield f"[{label}](../builder/{book.game.id}/index.md){{ .rw-go .is-main }}"


def _walkthrough(book: Book, name: str) -> Iterator[str]:
    yield f"# {literal(sheet_of(book, name).name or name)}"
    yield from (f"::: {directive} {book.game.id} {name}" for directive in ("sheet", "math", "open"))


def _reference(book: Book) -> Iterator[str]:
    yield "# " + literal(tr("Reference"))
    game = book.game.id
    listings = {"values": f"::: formulas {game}", "rules": f"::: glossary {game}"}
    shapes = dict(catalogs(node(book.game.data)))
    for catalog in sorted(shapes, key=lambda catalog: _ORDER.get(catalog, 0)):
        if book.game.pages.get(catalog) == reference_address(book) and book.shown(catalog):
            yield f"## {literal(shapes[catalog].label(catalog))}"
            yield listings.get(catalog, f"::: entries {game} {catalog}")


def _whole_book(book: Book) -> Iterator[str]:
    """Its template gathers the other pages. Its own text is printed if none of them lists the house rules."""
    yield front_matter({"title": tr("Print the book"), "template": "whole-book.html", "search": {"exclude": True}})
    if book.packs:
        yield "# " + literal(tr("House rules"))
        yield f"::: house-rules {book.game.id}"


def front_matter(settings: Mapping[str, object]) -> str:
    """In JSON, which is also YAML."""
    return f"---\n{json.dumps(settings, ensure_ascii=False)}\n---\n"


def literal(text: str) -> str:
    """Text that Markdown leaves as it is, since each of its signs is written as a character reference."""
    return re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))


def joined(paragraphs: Iterator[str]) -> bytes:
    return "\n\n".join(paragraphs).encode()
