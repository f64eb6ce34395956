"""Directives about the site itself: its games, its address, its downloads and whose work it serves."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import urlsplit

import segno

from builder_py.core.language import tr
from builder_py.core.words import with_commas
from builder_py.site.book import Book
from builder_py.site.directives.place import Block, Heading, Place
from builder_py.site.directives.tables import table_html
from builder_py.site.walkthroughs import sheet_of
from builder_py.views.markup import NOTHING, Html, filled, html

_THIS_COMPUTER = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?")


def games(place: Place) -> Block:
    """The ways into each game. A line `ID: text` introduces that game, in place of its own blurb."""
    for name, book in place.edition.books.items():
        blurb = _lines_for(place, name) or book.game.look.get("blurb", "").splitlines()
        yield html('<article class="rw-game" data-game="{}">', name)
        yield Heading("", book.game.name)
        yield from (html("<p>{}</p>", line) for line in blurb if line)
        yield html(
            '<p class="rw-entrances"><a class="rw-go is-main" href="{root}builder/{game}/">{build}</a> '
            '<a class="rw-go" href="{root}{game}/">{read}</a> '
            '<a class="rw-go" href="{root}table/#new&amp;game={game}">{run}</a></p>{cast}</article>',
            root=place.root,
            game=name,
            build=tr("Open the builder"),
            read=tr("Read the rules"),
            run=tr("Start a GM’s table"),
            cast=_cast(place, book),
        )


def _cast(place: Place, book: Book) -> Html:
    folder = f"{place.root}{book.game.id}/walkthroughs"
    sheets = {name: sheet_of(book, name) for name in book.walkthroughs}
    people = [
        html(
            '<li><a href="{}/{}/"><strong>{}</strong> <span>{}</span></a></li>', folder, name, sheet.name, sheet.summary
        )
        for name, sheet in sorted(sheets.items(), key=lambda held: held[1].level)
    ]
    if not people:
        return NOTHING
    return html('<div class="rw-cast"><p>{}</p><ul>{}</ul></div>', tr("Watch a character being made"), people)


def card(place: Place) -> Block:
    edition = place.edition
    if edition.address:
        if is_this_computer(edition.address):
            yield html(
                '<p class="rw-advice"><strong>{}</strong> {}</p>',
                tr("This address and its QR code will not work on phones."),
                tr("They lead to this computer only. Print the card from your published site."),
            )
        way_in = html('{}<p class="rw-address">{}</p>', qr_code(edition.address), edition.address)
    else:
        way_in = html('<p class="rw-address rw-address-blank">{}</p>', tr("Address:"))
        yield html(
            '<p class="rw-advice">{} {}</p>',
            tr("This site was built without its address, so the card has a line to write it on."),
            filled(
                tr("For a QR code, set {setting} in {file}, or build with {option}."),
                setting=html("<code>site_url</code>"),
                file=html("<code>mkdocs.yml</code>"),
                option=html("<code>--site-url</code>"),
            ),
        )
    yield html(
        '<div class="rw-invitation"><p class="rw-invitation-title">{}</p><p>{}</p>{}<p>{}</p></div>',
        edition.title,
        " · ".join(book.game.name for book in edition.books.values()),
        way_in,
        tr("Read the rules and make your character. Open the builder once, and it all works offline."),
    )


def is_this_computer(address: str) -> bool:
    return bool(_THIS_COMPUTER.fullmatch(urlsplit(address).hostname or ""))


def qr_code(address: str) -> Html:
    code = segno.make_qr(address, error="m")
    return Html(code.svg_inline(omitsize=True, light="#fff", title=tr("QR code of the address"), svgclass="rw-qr"))


def credits(place: Place) -> Block:
    """Each game's credit and links. A line `ID: ADDRESS text` adds another link, if the site has that game."""
    for name, book in place.edition.books.items():
        links = {f"{place.root}{name}/": tr("Its rules on this site")}
        links |= {link["address"]: link["text"] for link in book.game.look.get("links", ())}
        links |= {address: text for address, _, text in (line.partition(" ") for line in _lines_for(place, name))}
        yield Heading("", book.game.name)
        yield html("<p>{}</p>{}", book.game.credit, _link_list(links))
        yield from pack_credits(book)


def pack_credits(book: Book) -> list[Html]:
    return [
        html("<p>{}</p>", tr("The pack “{pack}” comes from the owner of this site.", pack=pack["pack"]))
        for pack in book.packs
    ]


def _link_list(links: Mapping[str, str]) -> Html:
    return html(
        "<ul>{}</ul>", [html("<li>{}</li>", _link(address, text or address)) for address, text in links.items()]
    )


def _link(address: str, text: str) -> Html:
    return html('<a href="{}">{}</a>', address, text)


def _lines_for(place: Place, game: str) -> list[str]:
    return [text.strip() for name, _, text in (line.partition(":") for line in place.lines) if name == game]


def licences(place: Place) -> Block:
    rows = [
        (
            _link(work.source, work.name) if work.source else work.name,
            work.version,
            _link(place.root + work.file, work.licence),
        )
        for work in place.edition.licences
    ]
    yield table_html((tr("Work and its source"), tr("Version"), tr("Licence")), rows)


def roll20(place: Place) -> Block:
    def links(game: str) -> Html:
        files = _downloads(place, f"roll20/{game}")
        return Html(with_commas(html('<a href="{}" download>{}</a>', address, name) for address, name in files.items()))

    rows = [(book.game.name, links(name)) for name, book in place.edition.books.items()]
    yield table_html((tr("Game"), tr("Files of its sheet")), rows)


def schemas(place: Place) -> Block:
    yield _link_list(_downloads(place, "schemas"))


def _downloads(place: Place, folder: str) -> dict[str, str]:
    """The name of each file that the site offers in a folder, by its address from this page."""
    files = (file for file in place.edition.downloads if posixpath.dirname(file) == folder)
    return {place.root + file: posixpath.basename(file) for file in files}
