"""A foe is listed with its numbers, at the place to which its links lead."""

import markdown
import pytest

from builder_py.core.paths import HOME
from builder_py.engine.library import Library
from builder_py.site.book import Book, open_book
from builder_py.site.directives import Directives, Edition
from builder_py.site.generated_pages import generated_pages
from builder_py.views.links import Links
from tests.site.built_pages import Html


def page_of(book, source, url):
    directives = Directives(Edition({book.game.id: book}))
    directives.turn_to(url, url)
    return Html(markdown.markdown(source, extensions=["tables", "toc", directives]))


@pytest.mark.parametrize(
    ("name", "numbers", "shown"), [("konsei", {"wounds": 7}, "Wounds 7"), ("grayleaf", {"pool": 4}, "Dice pool 4d6")]
)
def test_a_packs_foe(name, numbers, shown):
    library = Library()
    game = library.game(name)
    pack = {"pack": "Road", "game": name, "foes": {"robber": {"name": "Robber", **numbers}}}
    url, anchor = Links(game, "").href("foes/robber").split("#")
    source = (HOME / "docs" / f"{url.rstrip('/')}.md").read_text(encoding="utf-8")
    page = page_of(Book(game, library.rules(game), [pack], {}), source, url)
    assert anchor in page.ids
    assert shown in page.text.partition("Foes in this site's catalog: 1")[2]


def test_a_games_own_foes():
    library = Library(HOME / "examples/cairn")
    book = open_book(library, library.game("cairn"))
    url, anchor = Links(book.game, "").href("foes/basilisk").split("#")
    page = page_of(book, dict(generated_pages(book))[f"{url.rstrip('/')}.md"].decode(), url)
    assert {anchor, "foes-blood-elk", "foes-cobblehounds"} <= set(page.ids)
    assert "HP 10" in page.text.partition("Basilisk")[2]
