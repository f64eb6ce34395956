"""A game's whole book as one document, at `GAME/print/`."""

import io
import json
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect
from pypdf import PdfReader

from builder_py.site.project import build
from tests.site.built_pages import Html

PACK = "pack: Thursday Rules\ngame: lantern\nknacks:\n  Owl Sight: {text: Sees in the dark.}\n"
CHAPTER = """\
No heading, a [link back](../index.md), [one down](#here), the [manual](../../manual/gms.md) and ![a map](map.svg).

## Here

??? note "Folded"
    Write `<a id="x" href="y">` as it is.
"""


@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_the_document_holds_every_page_and_links_within_itself(built_site, game):
    book = Html.of(built_site, f"{game}/print")
    urls = {f"{file.parent.relative_to(built_site).as_posix()}/" for file in (built_site / game).rglob("index.html")}
    assert urls - set(book.ids) == {f"{game}/print/"}
    assert len(book.ids) == len(set(book.ids))
    assert {unquote(to[1:]) for to in book.addresses if to.startswith("#")} <= set(book.ids)
    assert [to for to in book.addresses if to.startswith(f"../../{game}/")] == []
    drawn = Html(segno.make_qr("https://example.org/table/", error="m").svg_inline()).tags[-1][1]["d"]
    assert drawn in [attrs.get("d") for _, attrs in book.tags]

    assert "print/" in Html.of(built_site, game).addresses
    indexed = json.loads((built_site / "search/search_index.json").read_bytes())["docs"]
    assert not [doc for doc in indexed if doc["location"].startswith(f"{game}/print/")]


@pytest.mark.parametrize(("paper", "width"), [("A4", 1280), ("Letter", 360)])
def test_the_contents_give_the_page_on_which_each_chapter_is_printed(new_context, site_url, paper, width):
    page = new_context(viewport={"width": width, "height": 800}).new_page()
    page.goto(f"{site_url}grayleaf/print/")
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
    starts = {unquote(name[1:]): pdf.get_destination_page_number(to) + 1 for name, to in pdf.named_destinations.items()}
    links = page.locator(".rw-contents a").evaluate_all("(links) => links.map((a) => [a.hash, a.dataset.page])")
    listed = {unquote(to[1:]): int(number) for to, number in links}
    assert listed == {name: starts[name] for name in listed}

    assert "https://example.org/table/" in pdf.pages[1].extract_text()
    assert (listed["grayleaf/"], listed["blank-sheet"], listed["credits"]) == (4, len(pdf.pages) - 1, len(pdf.pages))
    assert pdf.pages[3].extract_text().count("Grayleaf · Introduction") == 1
    assert str(len(pdf.pages)) in pdf.pages[-1].extract_text()
    assert "Print or save" not in pdf.pages[0].extract_text()


def test_a_tables_own_pages_and_packs_are_bound_with_a_game_in_python(lantern, project, tmp_path, server, page):
    files = {
        "data/packs/ours.yaml": PACK,
        "docs/lantern/北 lands/far.md": CHAPTER,
        "docs/lantern/北 lands/map.svg": "<svg/>",
    }
    build(project("lantern", files), tmp_path / "out", "http://localhost:8000/")
    book = Html.of(tmp_path / "out", "lantern/print")
    assert {"#lantern/", "#lantern/%E5%8C%97%20lands/far/:here", "../../manual/gms/"} <= set(book.addresses)
    assert "../../lantern/%E5%8C%97%20lands/map.svg" in book.addresses
    assert "Sees in the dark." in book.text
    assert "localhost" not in book.text

    page.goto(f"{server.mount(tmp_path / 'out')}lantern/print/")
    expect(page.get_by_text('Write <a id="x" href="y"> as it is.')).to_be_visible()
    expect(page.get_by_text("The inside cover has no QR code")).to_be_visible()
    page.get_by_role("link", name="House rules", exact=True).click()
    expect(page.get_by_role("heading", name="House rules")).to_be_in_viewport()
    page.get_by_role("link", name="Far", exact=True).click()
    expect(page.get_by_role("heading", name="Far", exact=True)).to_be_in_viewport()
    page.evaluate("window.print = () => { document.title = 'Printed' }; 0")
    page.get_by_role("button", name="Print or save as PDF").click()
    expect(page).to_have_title("Printed")


def test_a_projects_own_page_keeps_the_address(project, tmp_path):
    build(project("grayleaf", {"docs/grayleaf/print.md": "# Our handouts"}), tmp_path / "out")
    assert "our-handouts" in Html.of(tmp_path / "out", "grayleaf/print").ids


@pytest.mark.parametrize("game", ["konsei", "grayleaf"])
def test_trackers_are_printed_in_words_with_no_blank_left_to_fill(built_site, game):
    text = Html.of(built_site, f"{game}/reference").text
    assert "{squad}" not in text
    assert "[its" not in text
    assert ("It applies only with Squad." if game == "konsei" else "counts the shots left") in text
