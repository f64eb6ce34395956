"""Whatever a sound pack says, the book still builds, and lists it."""

import json
import random

import markdown
import pytest

from builder_py.core.paths import HOME
from builder_py.core.rules import catalogs
from builder_py.core.shape import node, walk
from builder_py.engine.library import Library
from builder_py.site import roll20
from builder_py.site.book import Book
from builder_py.site.contents import site_json
from builder_py.site.directives import Directives, Edition
from builder_py.site.generated_pages import generated_pages
from builder_py.views.links import Links
from builder_py.views.pages import app_pages
from builder_py.views.site import Site
from tests.arbitrary import TEXTS, arbitrary
from tests.site.built_pages import Html

LIBRARY = Library()


def wild_pack(game, chance):
    """Other settings, new entries in every catalog, and other values in entries that the book quotes."""
    rules, shape = LIBRARY.rules(game), node(game.data)

    def sound(part):
        while True:
            value = arbitrary(part, rules, chance)
            if all(name != "nothing-known" for _, _, name in walk(part, value)):
                return value

    pack = {"pack": "Wild", "game": game.id, "settings": sound(shape.fields["settings"])}
    for name, catalog in catalogs(shape):
        known = list(rules.get(name, ()))
        pack[name] = {key: sound(catalog.item) for key in ("own", "自作", *chance.sample(known, len(known) // 2))}
    # The reader refuses a table that cannot be rolled.
    pack["tables"] = {"own": {"rows": [{"text": text, "then": ["自作"]} for text in TEXTS]}, "自作": {"rows": [{}]}}
    return pack


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["konsei", "grayleaf"])
def test_a_house_rule_never_breaks_the_build(name, seed):
    game = LIBRARY.game(name)
    pack = wild_pack(game, random.Random(seed))
    books = {name: Book(game, LIBRARY.rules(game), [pack], LIBRARY.walkthroughs(game))}
    directives = Directives(Edition(books))

    def convert(source, url):
        directives.turn_to(url, url)
        return Html(markdown.markdown(source, extensions=["tables", "admonition", "toc", directives]))

    docs, anchors = HOME / "docs", set()
    written = {file.relative_to(docs).as_posix(): file.read_bytes() for file in (docs / name).rglob("*.md")}
    for path, source in (dict(generated_pages(books[name])) | written).items():
        url = f"{path.removesuffix('.md')}/".removesuffix("index/")
        page = convert(source.decode(), url)
        assert not [attrs for _, attrs in page.tags if "onload" in attrs]
        anchors |= {f"{url}#{anchor}" for anchor in page.ids}
    entries = {Links(game, "").href(f"{part}/{key}") for part, _ in catalogs(node(game.data)) for key in pack[part]}
    assert entries - anchors == set()
    assert set(convert(f"::: house-rules {name}", "").addresses) <= entries

    pages = app_pages(Site(json.loads(site_json("Wild", books, LIBRARY))))
    for markup in (*(page.html for page in pages), roll20.files(game, books[name].rules)[f"{name}.html"]):
        assert not [attrs for _, attrs in Html(markup).tags if "onload" in attrs]
