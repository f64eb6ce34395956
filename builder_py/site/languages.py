"""A site's languages. The main one is at its root, and each other one is a whole site in a folder, such as `ja/`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from builder_py.core import language
from builder_py.core.language import CONTEXT, ENGLISH, ID, Language
from builder_py.core.refusal import Refusal
from builder_py.core.words import suggestion
from builder_py.site.cache_files import checksum, recall, remember
from builder_py.site.theme import material_languages
from builder_py.translating import interface

MAIN = "rulewright_main_language"
"""The key of `extra` by which the build of another language learns the main one."""


class SiteLanguage(NamedTuple):
    code: str
    name: str
    """In itself, such as `日本語`."""
    direction: str
    folder: str
    """`ja/`, or nothing for the main language."""
    root: str
    """Its root, from that of the language that is being built."""


def site_languages(config: MkDocsConfig, others: Sequence[str]) -> list[SiteLanguage]:
    """The main one comes first."""
    codes = list(dict.fromkeys([config.extra.get(MAIN, config.theme["language"]), *others]))
    known = material_languages(config)
    for code in codes:
        if code not in known:
            raise Refusal(f"mkdocs.yml names the language “{code}”, which Material lacks.{suggestion(code, known)}")
    way_up = "../" if MAIN in config.extra else ""
    languages = []
    for code in codes:
        locale, folder = interface.locale_of(code), "" if code == codes[0] else f"{code}/"
        name = locale.get_display_name() or code
        languages.append(SiteLanguage(code, name[0].upper() + name[1:], locale.text_direction, folder, way_up + folder))
    return languages


def build_in(other: SiteLanguage, main: MkDocsConfig) -> None:
    """Into its folder of a site whose main language is already built."""
    folder = Path(main.site_dir) / other.folder
    if folder.exists():
        raise Refusal(f"The address {other.folder} is for the site in {other.name}. Rename the pages that have it.")
    config = load_config(
        main.config_file_path,
        docs_dir=main.docs_dir,
        site_dir=str(folder),
        site_url=main.site_url and main.site_url + other.folder,
        strict=main.strict,
    )
    config.extra[MAIN] = main.theme["language"]
    config.theme["language"] = other.code
    config.theme["direction"] = other.direction
    build(config)


class Compiled(NamedTuple):
    """A language, and which of its messages each part of a page needs."""

    language: Language
    in_python: Sequence[str] = ()
    in_scripts: Sequence[str] = ()

    def for_python(self, of_games: Mapping[str, str]) -> dict[str, Any]:
        return self.language._replace(messages={**self._messages(self.in_python), **of_games})._asdict()

    def for_scripts(self, folder: str) -> dict[str, Any]:
        code, plurals = self.language.code, self.language.plurals
        return {"code": code, "folder": folder, "plurals": plurals, "messages": self._messages(self.in_scripts)}

    def _messages(self, keys: Sequence[str]) -> dict[str, Any]:
        return {key: self.language.messages[key] for key in keys}


def compiled(code: str, project: Path) -> Compiled:
    """Reading the catalogs takes longer than all else that a language adds to a rebuild, so the result is kept."""
    files = interface.catalog_files(code, project)
    if code == ENGLISH.code and not files:
        return Compiled(ENGLISH)
    code_files = [Path(language.__file__), Path(__file__), *sorted(Path(interface.__file__).parent.glob("*.py"))]
    origin = checksum(*(file.read_bytes() for file in (*files, interface.TEMPLATE, *code_files)))
    if not (text := recall(f"languages/{code}", origin)):
        remember(f"languages/{code}", origin, text := json.dumps(_compile(code, project)).encode())
    fields, in_python, in_scripts = json.loads(text)
    return Compiled(Language(*fields), in_python, in_scripts)


def _compile(code: str, project: Path) -> Compiled:
    whole = interface.compile_language(code, project)
    packages = ("core", "engine", "games", "views", "browser")
    in_python = interface.messages_used_in(*(f"builder_py/{name}" for name in packages))
    in_scripts = interface.messages_used_in("site_overrides/js")
    return Compiled(
        whole,
        [key for key in whole.messages if key in in_python or key.startswith(ID + CONTEXT)],
        [key for key in whole.messages if key in in_scripts],
    )
