"""Everything that Rulewright adds to a project's own pages."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig

from builder_py.core.language import ENGLISH, use_language
from builder_py.core.paths import HOME
from builder_py.core.refusal import Refusal
from builder_py.core.shape import Json
from builder_py.engine.library import Library
from builder_py.site import roll20, runtime
from builder_py.site.book import Book, open_books
from builder_py.site.directives import Edition
from builder_py.site.generated_pages import front_matter, generated_pages
from builder_py.site.languages import SiteLanguage, compiled
from builder_py.site.manifest import manifest
from builder_py.site.memory import RememberingLibrary
from builder_py.site.notices import own_licences
from builder_py.site.schemas import schemas
from builder_py.site.shared_pages import shared_pages
from builder_py.site.soundness import book_faults
from builder_py.translating.games import TranslatedLibrary
from builder_py.views.pages import Page, app_pages
from builder_py.views.site import Site


class Contents(NamedTuple):
    edition: Edition
    assets: runtime.Assets
    apps: dict[str, Page]
    """The builders and the other pages that run Python, by the path of the Markdown file that stands for each."""
    files: dict[str, Path | bytes]
    """By path in the docs folder. A project's own file of the same path wins."""
    fallbacks: dict[str, bytes]
    """Pages by path, each used only if no other has its address."""
    left_out: list[Path]
    """The page folders of games that the site does without."""
    remarks: list[str]
    """What the site's owner should know, though it does not stop the build."""
    faults: list[str]
    """What would have stopped the build, were it not a preview."""
    site_look: str
    """The game whose look every page has: the site's only game, if that is the project's own."""
    written_in: dict[str, str]
    """The language of each game's original pages, or nothing for the site's main one."""


def gather(config: MkDocsConfig, games: Sequence[str] | None, language: SiteLanguage, preview: bool) -> Contents:
    """The games are read and checked in English. From then on, `language` is the one in use."""
    use_language(ENGLISH)
    project, title = Path(config.config_file_path).parent, config.site_name
    source = RememberingLibrary(project)
    remarks: list[str] = []
    books = open_books(source, games, remarks.append)
    own = [name for name, book in books.items() if name in source.own_games and book.game.home.resolve() != HOME]
    faults = [fault for name, book in books.items() for fault in book_faults(source, book, with_chance=name in own)]
    # A designer who changes a formula should see its effect first, and mend the walkthroughs afterwards.
    if faults and not preview:
        raise Refusal("\n".join(faults))
    game_schemas = schemas([book.game for book in books.values()], source)

    words = compiled(language.code, project)
    library = TranslatedLibrary(source, words.language)
    game_words = library.messages(list(books))
    use_language(words.language._replace(messages={**words.language.messages, **game_words}))
    originals, books = books, {name: book.translated(library) for name, book in books.items()}
    title = next((books[name].game.name for name, book in originals.items() if book.game.name == title), title)

    site = site_json(title, books, library, words.for_python(game_words))
    modules = [library.recipe(name)["entry"].partition(":")[0] for name in books]
    packages = {module.partition(".")[0] for module in modules if module} - {"builder_py"}
    make_assets = runtime.preview_assets if preview else runtime.assets
    assets = make_assets(site, sorted(packages), words.for_scripts(language.folder))
    apps = {f"{page.path}index.md": page for page in app_pages(Site(json.loads(site)))}

    licences = own_licences()
    downloads = game_schemas | dict(_roll20_sheets(books))
    files: dict[str, Path | bytes] = {
        **shared_pages(),
        **dict(_bundled_pages(books)),
        **{path: _stand_in(page, books) for path, page in apps.items()},
        **assets.files,
        **{work.file: text for work, text in licences.items()},
        **downloads,
        "manifest.webmanifest": manifest(title, list(apps.values())),
    }
    edition = Edition(books, title, config.site_url, [*licences, *assets.licences], list(downloads))
    fallbacks = dict(page for book in books.values() for page in generated_pages(book))
    left_out = [HOME / "docs" / name for name in library.names if name not in books]
    left_out += [project / "docs" / name for name in library.own_games if name not in books]
    site_look = own[0] if own and len(books) == 1 else ""
    written_in = {name: library.original_language(name) or ("" if name in own else "en") for name in books}
    return Contents(edition, assets, apps, files, fallbacks, left_out, remarks, faults, site_look, written_in)


def site_json(title: str, books: Mapping[str, Book], library: Library, language: Json | None = None) -> str:
    """What `views.site.Site` reads, here and in the browser."""
    games = {
        name: {
            **library.recipe(name),
            "rules": book.base,
            "packs": book.packs,
            "examples": {key: walkthrough["character"] for key, walkthrough in book.walkthroughs.items()},
        }
        for name, book in books.items()
    }
    site = {"title": title, "games": games, "language": language or {}}
    return json.dumps(site, ensure_ascii=False, separators=(",", ":"))


def _bundled_pages(books: Mapping[str, Book]) -> Iterator[tuple[str, Path]]:
    for folder, home in (("manual", HOME), *((name, book.game.home) for name, book in books.items())):
        for file in sorted((home / "docs" / folder).rglob("[!.]*")):
            if file.is_file():
                yield file.relative_to(home / "docs").as_posix(), file


def _roll20_sheets(books: Mapping[str, Book]) -> Iterator[tuple[str, bytes]]:
    for name, book in books.items():
        for file, content in roll20.files(book.game, book.rules).items():
            yield f"roll20/{name}/{file}", content.encode() if isinstance(content, str) else content


def _stand_in(page: Page, books: Mapping[str, Book]) -> bytes:
    """Front matter alone. The page's HTML never passes through Markdown."""
    meta = {
        "template": "app.html",
        "kind": page.kind,
        "game": page.game,
        "credit": books[page.game].game.credit if page.game else "",
        "search": {"exclude": True},
    }
    return front_matter(meta).encode()
