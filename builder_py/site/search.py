"""What the site's search can find: each entry of each game, and each section of each page.

The browser indexes these documents, in `js/search/finder.js`.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict
from urllib.parse import quote

from builder_py.core.rules import catalogs, entry_of
from builder_py.core.shape import node
from builder_py.site.book import Book
from builder_py.site.directives.mechanisms import gist
from builder_py.site.sections import sections
from builder_py.views.links import Links
from builder_py.views.listing import kanji_of

FILE = "search/search_index.json"


class Document(TypedDict):
    location: str
    """Its address from the site's root."""
    title: str
    kanji: NotRequired[str]
    text: str
    game: str
    """Empty for a page of no game, such as the manual's."""
    within: str
    """The name of its catalog or its page."""
    rule: str
    """An entry's `catalog/id`. Empty for a section."""


class SearchIndex:
    def __init__(self, books: Mapping[str, Book], site_title: str) -> None:
        self.names = {"": site_title} | {name: book.game.name for name, book in books.items()}
        self.documents = {entry["location"]: entry for book in books.values() for entry in _entries(book)}

    def add_page(self, address: str, title: str, game: str, html: str) -> None:
        """`title` is for a page that has no heading of its own."""
        top, *rest = sections(html)
        title = top.heading or title
        self._add(Document(location=quote(address), title=title, text=top.text, game=game, within="", rule=""))
        for part in rest:
            location = f"{quote(address)}#{quote(part.anchor)}"
            self._add(Document(location=location, title=part.heading, text=part.text, game=game, within=title, rule=""))

    def _add(self, section: Document) -> None:
        known = self.documents.setdefault(section["location"], section)
        # An entry's card may say more than its fields do, as with a random table. Its row in a table says less.
        known["text"] = max(known["text"], section["text"], key=len)

    def write(self, site_dir: Path) -> None:
        index = {"games": self.names, "docs": list(self.documents.values())}
        (site_dir / FILE).parent.mkdir(exist_ok=True)
        (site_dir / FILE).write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def _entries(book: Book) -> Iterator[Document]:
    """As the site's table plays them, so with those of its packs."""
    links = Links(book.game, "")
    for catalog, shape in catalogs(node(book.game.data)):
        for key in book.shown(catalog):
            rule = f"{catalog}/{key}"
            yield Document(
                location=quote(links.href(rule), safe="/#"),
                title=book.name(rule),
                kanji=kanji_of(entry_of(book.rules, rule)),
                text=" ".join(gist(book, rule)),
                game=book.game.id,
                within=shape.label(catalog),
                rule=rule,
            )
