"""Joins a project's own files and Rulewright's into the one set that MkDocs builds."""

from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from builder_py.core.refusal import Refusal
from builder_py.site.contents import Contents
from builder_py.site.theme import is_unused, material_languages
from builder_py.translating.pages import language_of


def merge(files: Files, contents: Contents, config: MkDocsConfig) -> None:
    """A project's file replaces a bundled one of the same path, though never a page that runs Python."""
    for file in list(files):
        if is_unused(file, config) or any(map(Path(file.abs_src_path or "").is_relative_to, contents.left_out)):
            files.remove(file)
    taken = {file.dest_uri: file.src_uri for file in files}
    for path, source in contents.files.items():
        if isinstance(source, Path):
            file = File.generated(config, path, abs_src_path=str(source))
        else:
            file = File.generated(config, path, content=source)
        own = taken.get(file.dest_uri)
        if own is None:
            files.append(file)
        elif path in contents.apps:
            raise Refusal(f"{own}: The address {file.url} belongs to the {contents.apps[path].title} page. Rename it.")
        elif own != path:
            raise Refusal(f"{own}: It has the address of {path}. Give it that name to replace the page, or another.")
    _add_fallbacks(files, contents, config)
    _require_catalog_pages(files, contents)


def use_translations(files: Files, code: str, config: MkDocsConfig) -> None:
    """`gear.ja.md` takes the place of `gear.md` in Japanese, and is no page of its own."""
    codes = material_languages(config)
    for file in list(files.documentation_pages()):
        path, language = language_of(file.src_uri, codes)
        if language and (original := files.get_file_from_path(path)):
            files.remove(file)
            if language == code:
                original.content_bytes = file.content_bytes


def _add_fallbacks(files: Files, contents: Contents, config: MkDocsConfig) -> None:
    taken = {file.dest_uri for file in files}
    for path, markdown in contents.fallbacks.items():
        if (file := File.generated(config, path, content=markdown)).dest_uri not in taken:
            files.append(file)


def _require_catalog_pages(files: Files, contents: Contents) -> None:
    """Every link to an entry leads to its catalog's page."""
    addresses = {unquote(file.url) for file in files.documentation_pages()}
    for book in contents.edition.books.values():
        for catalog, address in book.game.pages.items():
            if address not in addresses and book.shown(catalog):
                raise Refusal(
                    f"{book.game.name} lists its {catalog} on the page {address}, which the site lacks. "
                    f"Write docs/{address.rstrip('/')}.md, or correct that catalog’s `page`."
                )
