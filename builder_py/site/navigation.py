"""The site's nav, in MkDocs' own form: the table's pages, each game's book, the shared tools and the manual."""

import posixpath
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import yaml
from markupsafe import escape

from builder_py.core.language import CONTEXT, active, tr, tr_in
from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal
from builder_py.site.contents import Contents

Nav = list[Any]


def navigation(own: Nav | None, pages: Collection[str], contents: Contents) -> Nav:
    """`own` is the project's nav, if it has one: it comes first, and what it leaves out follows."""
    sections: Nav = []
    for name, book in contents.edition.books.items():
        builders = [path for path, app in contents.apps.items() if app.game == name]
        first, *rest = _folder(book.game.home, name, pages)
        sections.append({escape(book.game.name): [first, *builders, *rest]})
    sections.append(
        {
            escape(tr_in("section of the site", "Play")): [
                *(path for path, app in contents.apps.items() if not app.game),
                "card.md",
            ]
        }
    )
    sections.append({escape(tr("Manual")): [*_folder(HOME, "manual", pages), "credits.md"]})

    if own is None:
        placed = {"index.md", *_paths(sections)}
        # A tab opens its first page.
        table = sorted((page for page in pages if page not in placed), key=lambda page: page != "house-rules.md")
        own = [{escape(tr("Home")): "index.md"}, *([{escape(tr("Our table")): table}] if len(table) > 1 else table)]
    elif "index.md" not in _paths(own):
        own = [{escape(tr("Home")): "index.md"}, *own]
    return [*own, *_without(sections, set(_paths(own)))]


def _folder(home: Path, folder: str, pages: Collection[str]) -> Nav:
    """A folder's first page, what its `.nav.yml` lists, and then its other pages."""
    nav: Nav = _under(folder, _listed(home / "docs" / folder / ".nav.yml"))
    placed = set(_paths(nav))
    rest = [page for page in pages if page.startswith(f"{folder}/") and page not in placed]
    first = [page for page in rest if page in (f"{folder}/index.md", f"{folder}/README.md")]
    walkthroughs = [page for page in rest if page.startswith(f"{folder}/walkthroughs/")]
    reference = [page for page in rest if page.startswith((f"{folder}/reference/", f"{folder}/reference.md"))]
    last = [page for page in rest if page == f"{folder}/print.md"]
    chapters = [page for page in rest if page not in (*first, *walkthroughs, *reference, *last)]
    # The section already bears the name that its first page has.
    nav = [{escape(tr("Introduction")): item} if item == f"{folder}/index.md" else item for item in (*first, *nav)]
    return [*nav, *chapters, {escape(tr("Walkthroughs")): walkthroughs}, *reference, *last]


def _listed(file: Path) -> Nav:
    if not file.exists():
        return []
    try:
        listed = yaml.safe_load(file.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise Refusal(f"{file} must list the pages of its folder: {error}") from None
    if not listed or not isinstance(listed, list) or not all(isinstance(path, str) for path in _paths(listed)):
        raise Refusal(f"{file} must list the pages of its folder, starting with index.md.")
    return listed


def _under(folder: str, nav: Any) -> Any:
    if isinstance(nav, dict):
        return {_translated(title): _under(folder, item) for title, item in nav.items()}
    if isinstance(nav, list):
        return [_under(folder, item) for item in nav]
    return nav if "://" in nav else posixpath.normpath(f"{folder}/{nav}")


def _translated(title: Any) -> Any:
    """A title in a `.nav.yml`, which its game's translation may hold."""
    translation = active().messages.get(f"nav{CONTEXT}{title}")
    return escape(translation) if translation else title


def _paths(nav: Any) -> Iterator[str]:
    if isinstance(nav, dict | list):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _paths(item)
    else:
        yield nav


def _without(nav: Any, taken: set[str]) -> Any:
    """`nav` less the pages already taken, and the sections that this empties. A page is listed once."""
    if isinstance(nav, dict):
        return {title: kept for title, item in nav.items() if (kept := _without(item, taken))}
    if isinstance(nav, list):
        return [kept for item in nav if (kept := _without(item, taken))]
    if nav in taken:
        return None
    taken.add(nav)
    return nav
