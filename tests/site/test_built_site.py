"""The files of the checkout's own site."""

import json
import re
import struct
from urllib.parse import unquote, urljoin, urlsplit

import jsonschema
import pytest
import segno

from builder_py.core.evaluation import evaluate
from builder_py.core.files.export import character_file
from builder_py.core.paths import HOME
from builder_py.core.rules import catalogs
from builder_py.core.shape import node
from builder_py.engine.library import Library
from builder_py.site.book import open_book
from builder_py.site.directives.calls import BLOCKS, INLINE
from builder_py.views.links import Links
from tests.site.built_pages import Html, book_pages

GAMES = ("konsei", "grayleaf")
LIBRARY = Library()


@pytest.fixture(scope="module")
def pages(built_site):
    urls = (
        file.relative_to(built_site).as_posix().removesuffix("index.html") for file in built_site.rglob("index.html")
    )
    return {url: Html.of(built_site, url) for url in urls}


def entry_addresses(name):
    game = LIBRARY.game(name)
    links = Links(game, "")
    book = open_book(LIBRARY, game)
    return [links.href(f"{catalog}/{key}") for catalog, _ in catalogs(node(game.data)) for key in book.shown(catalog)]


@pytest.mark.parametrize("name", GAMES)
def test_every_entry_has_its_anchor_and_can_be_searched_for(built_site, pages, name):
    addresses = entry_addresses(name)
    assert len(addresses) > 50
    assert [to for to in addresses if to.partition("#")[2] not in pages[to.partition("#")[0]].ids] == []
    indexed = {doc["location"] for doc in json.loads((built_site / "search/search_index.json").read_bytes())["docs"]}
    assert [to for to in addresses if to not in indexed] == []
    assert not [to for to in indexed if to.startswith(("builder/", "viewer/", "characters/", "packs/"))]


def test_every_link_stays_under_the_sites_path_and_leads_somewhere(built_site, pages):
    book, broken = book_pages(built_site), set()
    for url, page in pages.items():
        for address in page.addresses:
            to = urlsplit(urljoin(f"/table/{url}", address))
            if to.scheme:
                continue
            path, anchor = unquote(to.path).removeprefix("/table/"), unquote(to.fragment)
            if path in pages:
                # An app's page reads its fragment as an order, such as `#example=hanabi`.
                found = not anchor or path not in book or anchor in pages[path].ids
            else:
                found = not path.startswith("/") and (built_site / path).is_file()
            if not found:
                broken.add((url, address))
    assert not broken, "\n".join(f"{url} links to {address}" for url, address in sorted(broken))


def test_no_page_has_an_id_twice_or_a_directive_left_in_it(built_site, pages):
    for url in book_pages(built_site):
        page = pages[url]
        assert sorted({name for name in page.ids if page.ids.count(name) > 1}) == [], url
        assert url.startswith("manual/") or not re.search(r"\{\{|:::", page.text), url


@pytest.mark.parametrize("name", GAMES)
def test_a_games_pages_bear_its_look_and_credit(built_site, pages, name):
    own = [pages[url] for url in book_pages(built_site) if url.startswith(f"{name}/")]
    assert len(own) > 5
    for page in own:
        assert dict(page.tags)["body"]["data-game"] == name
        assert LIBRARY.game(name).credit in page.text
    assert LIBRARY.game(name).credit in pages["credits/"].text


def test_the_credits_hold_the_licences_of_what_is_served(built_site, pages):
    credits = pages["credits/"]
    for work in ("Rulewright", "Material for MkDocs", "minisearch", "Pyodide", "CPython", "pydantic", "shippori"):
        assert work in credits.text
    assert "https://creativecommons.org/licenses/by-nc-sa/4.0/" in credits.addresses
    assert "Martin Donath" in (built_site / "assets/licences/material-for-mkdocs.txt").read_text(encoding="utf-8")


def test_the_manifests_icons_have_their_stated_sizes(built_site):
    icons = json.loads((built_site / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["sizes"] for icon in icons} == {"any", "192x192", "512x512"}
    for icon in icons:
        content = (built_site / icon["src"]).read_bytes()
        if icon["type"] == "image/png":
            assert "{}x{}".format(*struct.unpack(">II", content[16:24])) == icon["sizes"]


def test_the_card_holds_the_address_in_words_and_as_a_code(pages):
    card, address = pages["card/"], "https://example.org/table/"
    assert address in card.text
    drawn = Html(segno.make_qr(address, error="m").svg_inline()).tags[-1][1]["d"]
    assert drawn in [attrs.get("d") for _, attrs in card.tags]


@pytest.mark.parametrize("name", GAMES)
def test_the_published_schemas_accept_good_files_and_refuse_bad_ones(built_site, name):
    def validator(schema):
        published = json.loads((built_site / f"schemas/{schema}.json").read_bytes())
        jsonschema.Draft202012Validator.check_schema(published)
        return jsonschema.Draft202012Validator(published)

    game = LIBRARY.game(name)
    rules, characters = LIBRARY.rules(game), validator(game.schema)
    for walkthrough in LIBRARY.walkthroughs(game).values():
        character = walkthrough["character"]
        characters.validate(json.loads(character_file(game, character, evaluate(game, character, rules))))
        assert not characters.is_valid({**character, "name": []})
        assert not characters.is_valid({**character, "schema": "another-v1"})

    packs = validator(f"rulewright-pack-v1-{name}")
    packs.validate({**rules, "pack": "Everything", "game": name})
    assert not packs.is_valid({"game": name, "values": {"speed": {"minimum": 100}}})
    assert not packs.is_valid({"pack": "No game"})

    backups = validator("rulewright-backup-v1")
    backups.validate({"schema": "rulewright-backup-v1", "characters": [{"id": "a", "content": character}], "packs": []})
    assert not backups.is_valid(character)


@pytest.mark.parametrize("name", GAMES)
def test_the_roll20_files_are_offered(pages, name):
    offered = {to.removeprefix("../../") for to in pages["manual/roll20/"].addresses}
    assert {f"roll20/{name}/{file}" for file in (f"{name}.html", f"{name}.css", "sheet.json")} <= offered


def test_the_site_holds_no_sources_and_no_preview_mark(built_site, pages):
    unused = ("js", "css", "assets/javascripts/lunr", "assets/javascripts/workers")
    assert not [name for name in unused if (built_site / name).exists()]
    assert not list(built_site.rglob("*.map"))
    assert not [url for url, page in pages.items() if ("meta", {"name": "rulewright-preview"}) in page.tags]


def test_the_manual_describes_every_directive():
    manual = (HOME / "docs/manual/designers.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`\{\{ (\S+)", manual)) == set(INLINE)
    assert set(re.findall(r"`::: ([\w-]+)", manual)) == set(BLOCKS)


def test_the_home_page_leads_a_gm_to_the_table(pages):
    assert {"table/", *[f"table/#new&game={name}" for name in GAMES]} <= set(pages[""].addresses)
