"""What the site's search can find: each entry of each game, and each section of each page.

The browser indexes these documents, in `js/search/finder.js`.
"""

import json
from collections.abc import Iterator, Mapping
from operator import itemgetter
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
    """Its address from the root of its language, as each language has an index of its own."""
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
        self.sections: list[Document] = []
        self.entries = {entry["location"]: entry for book in books.values() for entry in _entries(book)}

    def add_page(self, address: str, title: str, game: str, html: str) -> None:
        """`title` is for a page that has no heading of its own."""
        top, *rest = sections(html)
        title = top.heading or title
        self.sections.append(
            Document(location=quote(address), title=title, text=top.text, game=game, within="", rule="")
        )
        for part in rest:
            location = f"{quote(address)}#{quote(part.anchor)}"
            if location not in self.entries:
                self.sections.append(
                    Document(location=location, title=part.heading, text=part.text, game=game, within=title, rule="")
                )
            elif part.text and not part.is_row:
                # A card may say more than its entry's fields do, as with a random table. A row says less.
                self.entries[location]["text"] = part.text

    def write(self, site_dir: Path) -> None:
        """A section that only repeats an entry is left out."""
        wording = itemgetter("game", "title", "text")
        said = set(map(wording, self.entries.values()))
        documents = [*self.entries.values(), *(section for section in self.sections if wording(section) not in said)]
        index = {"games": self.names, "docs": documents}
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
