"""The MkDocs plugin. It only hands MkDocs what the modules beside it make."""

import re
from collections.abc import Callable
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from builder_py.core.language import ENGLISH, tr, use_language
from builder_py.core.refusal import Refusal
from builder_py.site import theme
from builder_py.site.contents import gather
from builder_py.site.directives import Directives
from builder_py.site.languages import build_in, site_languages
from builder_py.site.merging import merge, use_translations
from builder_py.site.navigation import navigation
from builder_py.site.output import take_stock
from builder_py.site.preview import UNSOUND, log, rebuild, with_notice
from builder_py.site.runtime import seal
from builder_py.site.search import SearchIndex
from builder_py.site.styles import styles
from builder_py.site.whole_book import whole_book
from builder_py.translating.interface import locale_of

SECONDS_BETWEEN_LOOKS = 0.1


class Options(base.Config):  # type: ignore[no-untyped-call]
    games = config_options.Optional(config_options.ListOfItems(config_options.Type(str)))
    languages = config_options.ListOfItems(config_options.Type(str), default=[])


class RulewrightPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    preview = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.preview = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.project = Path(config.config_file_path).parent
        theme.require_material(config)
        self.languages = site_languages(config, self.config.languages)
        self.language = next(each for each in self.languages if each.code == config.theme["language"])
        self.contents = gather(config, self.config.games, self.language, self.preview)
        config.site_name = self.contents.edition.title
        theme.dress(config)
        for remark in () if self.language.folder else (*self.contents.remarks, *self.contents.faults):
            log.info(remark)
        self.search = SearchIndex(self.contents.edition.books, config.site_name)
        self.directives = Directives(self.contents.edition)
        config.markdown_extensions.append(self.directives)  # type: ignore[arg-type]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        merge(files, self.contents, config)
        use_translations(files, self.language.code, config)
        config.nav = navigation(config.nav, [file.src_uri for file in files.documentation_pages()], self.contents)
        return files

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        address = unquote(page.url)
        self.directives.turn_to(page.file.src_uri, address)
        if (folder := address.partition("/")[0]) in self.contents.edition.books:
            page.meta.setdefault("game", folder)
        if app := self.contents.apps.get(page.file.src_uri):
            page.meta["title"] = escape(app.title)
        if (code := self._language_of(page, folder)) != self.language.code:
            page.meta.setdefault("language", code)
            page.meta.setdefault("direction", locale_of(code).text_direction)

    def _language_of(self, page: Page, folder: str) -> str:
        """A page that nobody has translated is shown as it was written. Translated and generated pages have no file."""
        if page.file.abs_src_path is None:
            return self.language.code
        return {"manual": "en", **self.contents.written_in}.get(folder) or self.languages[0].code

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        # MkDocs checks links against the anchors that it saw, and it does not look into generated HTML.
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *map(unescape, re.findall(' id="([^"]+)"', html))}
        if not (page.meta.get("search") or {}).get("exclude"):
            self.search.add_page(unquote(page.url), unescape(str(page.title)), page.meta.get("game", ""), html)
        app = self.contents.apps.get(page.file.src_uri)
        return app.html if app else theme.with_reachable_tables(html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, **_: Any) -> None:
        theme.escape_settings(config)
        env.bytecode_cache = theme.CompiledTemplates()
        games = [book.game for book in self.contents.edition.books.values()]
        env.globals["tr"] = tr
        env.globals["rulewright"] = {
            "urls": self.contents.assets.urls,
            "worker": self.contents.assets.worker,
            "games": games,
            "styles": styles(games),
            "look": self.contents.site_look,
            "preview": self.preview,
            "language": self.language,
            "languages": self.languages,
            "whole_book": partial(whole_book, self.contents.edition),
        }

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        if self.contents.faults:
            output = with_notice(output, UNSOUND, "\n".join(self.contents.faults))
        return theme.with_attributes(output, page.meta.get("game") or self.contents.site_look)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.search.write(Path(config.site_dir))
        use_language(ENGLISH)
        if self.language.folder:
            return
        others = self.languages[1:]
        for other in others:
            build_in(other, config)
        seal(Path(config.site_dir), [other.folder for other in others])
        take_stock(Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        use_language(ENGLISH)
        if isinstance(error, Refusal):
            raise Abort(str(error)) from error

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]) -> None:
        # A folder must exist to be watched, and a table's first pack may come while the site is being served.
        (self.project / "data").mkdir(exist_ok=True)
        # MkDocs has no setting for how often it looks. This holds for the folders that are watched from here on.
        server.observer._timeout = SECONDS_BETWEEN_LOOKS
        server.watch(str(self.project / "data"))
        if (self.project / "translations").is_dir():
            server.watch(str(self.project / "translations"))
        server.builder = partial(rebuild, builder, Path(server.root))
