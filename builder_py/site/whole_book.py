"""What `whole-book.html` shows at `GAME/print/`: a game's book as one document, to print or to save as a PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from builder_py.core.editing.session import EditSession
from builder_py.core.game import Game
from builder_py.core.language import tr
from builder_py.site.binding import anchor, bound
from builder_py.site.book import Book
from builder_py.site.directives import Edition
from builder_py.site.directives.front import is_this_computer, pack_credits, qr_code
from builder_py.site.generated_pages import reference_address
from builder_py.site.styles import css_string
from builder_py.views.blank import blank_html
from builder_py.views.markup import NOTHING, Html, filled, html


class Chapter(NamedTuple):
    id: str
    title: str
    part: str
    """The section of the book's nav that it stands in, if any."""
    content: Html
    headings: Sequence[tuple[str, str]] = ()
    """The id and the title of each heading that the contents list as well."""
    language: str = ""
    """With `direction`, that of a page which has no translation."""
    direction: str = "ltr"


class WholeBook(NamedTuple):
    game: Game
    chapters: list[Chapter]
    address: str
    """The site's. It is empty unless it is known, and would work for whoever is handed the book."""
    qr_code: Html
    theme_styles: str
    """The address of Material's style sheet, from the site's root."""

    def running_foot(self, chapter: Chapter) -> str:
        return css_string(" · ".join(filter(None, (self.game.name, chapter.part, chapter.title))))


def whole_book(edition: Edition, own: Page, nav: Navigation, theme: Theme) -> WholeBook:
    """`own` is the page `GAME/print/`. Every page has been rendered by now, so no Markdown is converted twice."""
    book = edition.books[own.meta["game"]]
    pages = {unquote(page.url): page for page in nav.pages if page is not own and _belongs(page, book)}
    root = "../" * own.url.count("/")

    def chapter(page: Page, title: str, part: str) -> Chapter:
        address = unquote(page.url)
        content = bound(page.content or "", address, pages, root)
        if "<h1" not in content:  # The theme, too, gives a heading to a page that has none.
            content = _headed(title, content)
        # This one page may hold every catalog of its game.
        listed = [item for top in page.toc for item in top.children] if address == reference_address(book) else []
        headings = [(anchor(address, item.id), _plain(item.title)) for item in listed]
        language, direction = page.meta.get("language", ""), page.meta.get("direction", "ltr")
        return Chapter(anchor(address), title, part, content, headings, language, direction)

    chapters = [chapter(page, _plain(page.title), _part(page)) for page in pages.values()]
    if book.packs and not any("rw-block-house-rules" in each.content for each in chapters):
        chapters.append(chapter(own, tr("House rules"), ""))
    chapters += [
        Chapter("blank-sheet", tr("A blank sheet"), "", _blank(book)),
        Chapter("credits", tr("Credits"), "", _credits(book)),
    ]
    address = edition.address if edition.address and not is_this_computer(edition.address) else ""
    return WholeBook(book.game, chapters, address, qr_code(address) if address else NOTHING, _styles_of(theme))


def _styles_of(theme: Theme) -> str:
    """Its name holds a hash."""
    (name,) = {file.name for folder in theme.dirs for file in Path(folder).glob("assets/stylesheets/main.*.min.css")}
    return f"assets/stylesheets/{name}"


def _belongs(page: Page, book: Book) -> bool:
    address = unquote(page.url)
    return address.startswith(f"{book.game.id}/") or address in book.game.pages.values()


def _plain(title: str | None) -> str:
    return Markup(title or "").striptags()


def _part(page: Page) -> str:
    """The outermost section is the game's own tab."""
    sections = list(page.ancestors)[:-1]
    return _plain(sections[-1].title) if sections else ""


def _headed(title: str, content: Html) -> Html:
    return html("<h1>{}</h1>{}", title, content)


def _blank(book: Book) -> Html:
    """It has no heading, so that it has the whole page, and can be copied as it is."""
    return blank_html(book.game, book.rules, EditSession(book.game, book.rules, {}).sheet(book.game.blank))


def _credits(book: Book) -> Html:
    """Addresses are written out, since paper has no links."""
    game = book.game
    links = [html('<li>{text}: <a href="{address}">{address}</a></li>', **link) for link in game.look.get("links", ())]
    # Translators: a link, in the sentence “The site’s {page} has the licences of its software and type.”
    page = html('<a href="../../credits/">{}</a>', tr("credits page"))
    credits = html(
        "<h2>{name}</h2><p>{credit}</p>{links}{packs}<h2>{edition}</h2><p>{rulings}</p><p>{made} {licences}</p>",
        name=game.name,
        credit=game.credit,
        links=html("<ul>{}</ul>", links) if links else NOTHING,
        packs=pack_credits(book),
        edition=tr("This edition"),
        rulings=tr("Whatever a page marks as a ruling is this site’s own reading of the game."),
        made=tr("Made with Rulewright, from the same data as the site’s character builder."),
        # Translators: {page} is the link “credits page”, and “type” means fonts.
        licences=filled(tr("The site’s {page} has the licences of its software and type."), page=page),
    )
    return _headed(tr("Credits"), credits)
